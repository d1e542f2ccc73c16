# Sourced by the scripts here, from the root of the checkout.

buf_version=1.66.0

# pin PACKAGE VERSION installs a Go tool into .ci/bin, unless that version of it is there.
pin() {
	if ! go version -m ".ci/bin/${1##*/}" 2>/dev/null | grep -q "^	mod	.*	$2	"; then
		GOBIN="$PWD/.ci/bin" go install "$1@$2"
	fi
}

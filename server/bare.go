//go:build bare

package server

// bare leaves out the interceptors and admission, for the load trial that measures their cost. It
// is a build tag so that no setting can turn the guards off.
const bare = true

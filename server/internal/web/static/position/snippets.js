// A ranking's request, ready to paste. Several evaluators make a batch.

import { h, heading, row } from "../base/dom.js";
import { copyButton } from "../base/form.js";
import { setup } from "../base/setup.js";

/** JSON that no quote of a shell or of Go can end. @param {object[]} requests */
const quotable = (requests) =>
	JSON.stringify(requests.length > 1 ? { requests } : requests[0])
		.replaceAll("'", "\\u0027")
		.replaceAll("`", "\\u0060");

const grpcAddress = () => `${location.hostname}:${setup.grpcPort}`;
const tokenHeader = () => (setup.token ? ' -H "Authorization: Bearer $UNOSTRAT_TOKEN"' : "");

/** @param {object[]} requests */
function curl(requests) {
	const url = new URL(`./v1/moves:${requests.length > 1 ? "batchRank" : "rank"}`, location.href).href;
	return `curl -sS '${url.replaceAll("'", "%27")}'${tokenHeader()} \\\n  -d '${quotable(requests)}'`;
}

/** @param {object[]} requests */
function grpcurl(requests) {
	const method = `uno.v1.StrategyService/${requests.length > 1 ? "Batch" : ""}RankMoves`;
	return `grpcurl${setup.tls ? "" : " -plaintext"}${tokenHeader()} -d '${quotable(requests)}' \\\n  '${grpcAddress()}' ${method}`;
}

/** @param {object[]} requests */
const go = (requests) => `package main

import (
	"context"
	"fmt"
	"log"${setup.token ? '\n\t"os"' : ""}

	"github.com/unostrat/unostrat/client"
	unov1 "github.com/unostrat/unostrat/gen/uno/v1"
	"google.golang.org/protobuf/encoding/protojson"
)

var requests = []string{
${requests.map((request) => `\t\`${quotable([request])}\`,`).join("\n")}
}

func main() {
	c, err := client.New("${grpcAddress()}"${setup.tls ? ", client.WithTLS(nil)" : ""}${setup.token ? ', client.WithToken(os.Getenv("UNOSTRAT_TOKEN"))' : ""})
	if err != nil {
		log.Fatal(err)
	}
	defer c.Close()

	for _, text := range requests {
		request := &unov1.RankMovesRequest{}
		if err := protojson.Unmarshal([]byte(text), request); err != nil {
			log.Fatal(err)
		}
		ranking, err := c.Rank(context.Background(), request)
		if err != nil {
			log.Fatal(err)
		}
		for _, move := range ranking.GetMoves() {
			fmt.Println(client.Move(move), move.GetScore())
		}
	}
}
`;

/** @param {object[]} requests */
export function requestViews(requests) {
	const code = h("pre", { tabindex: 0, role: "group", "aria-label": "Request" }, curl(requests));
	const copies = Object.entries({ curl, grpcurl, Go: go }).map(([name, write]) =>
		copyButton(`Copy as ${name}`, () => {
			code.textContent = write(requests);
			return write(requests);
		}),
	);
	return [
		heading(
			"This request",
			copyButton("Copy link", () => location.href),
		),
		code,
		row(...copies),
	];
}

// The real binary, which UNOSTRAT names.

import { execSync, spawn } from "node:child_process";

export const BINARY = process.env.UNOSTRAT ?? "unostrat";

/** @param {string} name */
export const onPath = (name) => execSync(`command -v ${name}`, { encoding: "utf8" }).trim();

/** @param {string[]} args @returns {Promise<{url: string, stop: () => void}>} */
export function serve(...args) {
	const server = spawn(BINARY, args);
	return new Promise((resolve, reject) => {
		let said = "";
		for (const stream of [server.stdout, server.stderr])
			stream.on("data", (data) => {
				said += data;
				const address = said.match(/(?:http:\/\/|http_addr=)([\d.:]+)[/ ]/)?.[1];
				if (address) resolve({ url: `http://${address}/`, stop: () => server.kill("SIGKILL") });
			});
		server.on("error", reject).on("exit", () => reject(new Error(said)));
	});
}

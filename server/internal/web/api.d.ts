// The API's JSON, as far as the page reads it. A field at its default is left out.

type Card = { code: string; color?: string; rank?: string };
type Move = { action: string; card?: Card; color?: string; targetSeat?: number; targetPlayer?: string };
type RankedMove = Move & {
	score?: number;
	winProbability?: number;
	margin?: number;
	reason?: string;
	comparison?: string;
	hint?: string;
	plan?: (Move & { seat?: number })[];
};
type Ranking = { moves: RankedMove[]; warnings?: string[]; stats?: { nodes?: string; elapsed?: string } };
type Rules = { [name: string]: boolean | number | string | Rules };
type Happening = { type: string; card?: Card; color?: string; count?: number; forced?: boolean };
type Entry = Happening & { player?: string; cards?: Card[]; targetPlayer?: string };
type Log = { players: string[]; entries?: Entry[] };
type State = {
	hand: Card[];
	topCard: Card;
	opponentHandSizes: number[];
	activeColor?: string;
	direction?: string;
	pendingDraw?: number;
	drawnCard?: Card;
	previousColor?: string;
	seatToMove?: number;
	history?: (Happening & { seat?: number; targetSeat?: number })[];
};
type Table = {
	hand?: Card[];
	drawnCard?: Card;
	topCard: Card;
	activeColor?: string;
	handSizes: number[];
	direction?: string;
	seatToMove?: number;
	pendingDraw?: number;
	deckSize?: number;
	entries?: number;
	movesMade?: number;
	uncalledSeat?: number;
};
type Turn = {
	moves?: Move[];
	legalMoves?: Move[];
	askedAt?: number[];
	tables: Table[];
	log: Log;
	state?: State;
	over?: boolean;
	winnerSeat?: number;
	points?: number;
};
type Edge = { source?: number; target: number; kind: string; cost: number };
type Analysis = {
	vertices: { card: Card }[];
	edges?: Edge[];
	shortestPath: { edges?: Edge[]; cost: number };
	fewestTurns?: number;
};
type Decision = { moment?: number; played: Move; best: Move; loss?: number; margin?: number; grade: string; hint?: string };
type Moment = { winProbability?: number; state?: State; seatPlayers?: string[]; forced?: boolean };
type PlayerReview = {
	player: string;
	accuracy?: number;
	inaccuracies?: number;
	mistakes?: number;
	blunders?: number;
	goodLuck?: number;
	fairShare?: number;
	curve?: Moment[];
};
type Review = { decisions?: (Decision & { player: string })[]; players?: PlayerReview[]; winner?: string; warnings?: string[] };
type Schema = { type?: string; $ref?: string; description?: string; enum?: string[]; properties?: Record<string, Schema> };
type Setup = {
	grpcPort: string;
	tls: boolean;
	token: boolean;
	maxBots: number;
	maxSkill: number;
	presets: { name: string; rules: Rules }[];
	cards: Card[];
	definitions: Record<string, Schema>;
};

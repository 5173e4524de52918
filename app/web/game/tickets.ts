import { recall, remember } from "../ui/storage.ts";
import type { Ticket } from "./api.ts";

const MOST_KEPT = 100;

/** The latest first. Tokens stay in this browser and out of the address, which people share. */
export const tickets = () => recall<Ticket[]>("tickets") ?? [];

export const ticketFor = (id: string) => tickets().find((ticket) => ticket.id === id);

export function sitDown(ticket: Ticket): void {
  remember("tickets", [ticket, ...tickets()].slice(0, MOST_KEPT));
  location.hash = ticket.id;
}

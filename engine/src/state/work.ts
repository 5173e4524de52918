/** Counts of the engine's costly steps in this thread, for the performance gate. */
export const engineWork = { copies: 0, layerPasses: 0, moveGenerations: 0 };

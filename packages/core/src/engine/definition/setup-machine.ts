import { createMachine, type AnyStateMachine, type setup as fullSetup } from "xstate";

/**
 * XState's `setup`, for the built-in games. The real one also hands out every action creator, which no chart here may
 * use, and which a bundler would have to put in each game's script.
 */
export const setup = ((implementations: never) => ({
  createMachine: (config: never): AnyStateMachine => createMachine(config, implementations),
})) as unknown as typeof fullSetup;

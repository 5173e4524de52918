export { Pool, PoolFullError, type PoolOptions } from "./pool.ts";

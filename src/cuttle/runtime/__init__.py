"""Running a step, background loops, the process pool and the Redis relay. It knows no feature."""

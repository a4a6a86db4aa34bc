package dev.scree.api.sand;

/** What steps a sand scene. Each gives the same physics, and bits of its own. */
public enum SandDevice {
    /** The native solver, with AVX2 where the processor has it. */
    CPU,
    /** The first NVIDIA card. */
    CUDA,
    /** The reference solver, in doubles. It runs wherever Java does. */
    JAVA
}

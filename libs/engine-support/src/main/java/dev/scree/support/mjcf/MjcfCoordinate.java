package dev.scree.support.mjcf;

/**
 * A coordinate of the scene in a model.
 *
 * @param joint MuJoCo's number of it
 * @param start the coordinate's value where MuJoCo's joint is at 0
 */
public record MjcfCoordinate(int joint, String name, double start) {}

package dev.scree.particles;

/** Pairs of spheres, each with the periodic image in which the second is near the first. */
public record PairList(IntList first, IntList second, IntList image) {
    public PairList() {
        this(new IntList(), new IntList(), new IntList());
    }

    public int size() {
        return first.size();
    }

    public void add(int one, int other, int imageOfOther) {
        first.add(one);
        second.add(other);
        image.add(imageOfOther);
    }

    public void clear() {
        first.clear();
        second.clear();
        image.clear();
    }
}

package dev.scree.api.soft;

/**
 * What a packing measures. Energies are totals.
 *
 * @param phi the nominal packing fraction: the shapes' union volumes over the box's volume
 * @param enclosedPhi what the meshes now enclose, over the box's volume; a body with no mesh counts its volume
 * @param pressurePa from the contacts alone: minus the energy's derivative by the volume, as bodies shift rigidly
 * @param contacts the pairs of nodes that overlap
 * @param contactNumber the mean number of other bodies that a body touches, rattlers included
 * @param bondEnergyJ the five energies of the meshes
 */
public record Measures(
        double phi,
        double enclosedPhi,
        double pressurePa,
        int contacts,
        double contactNumber,
        double contactEnergyJ,
        double bondEnergyJ,
        double kineticEnergyJ) {
    public double potentialEnergyJ() {
        return contactEnergyJ + bondEnergyJ;
    }
}

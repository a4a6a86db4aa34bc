package dev.scree.soft.solver;

import dev.scree.api.math.Vec3;
import dev.scree.api.soft.Packing;
import dev.scree.api.soft.SoftBox;
import java.util.Arrays;

/** The changing state of a packing, and its forces. */
final class Assembly {
    final Nodes nodes;
    final Skin skin;
    final NodeContacts contacts;
    final NodeFreedoms motion;
    private final Edges edges;
    private final boolean rigid;
    private final Packing.Mixing mixing;
    private final double bodyVolume;
    private SoftBox box;
    private Walls walls;
    private double bondEnergy;
    private double contactEnergy;

    Assembly(Packing start) {
        nodes = new Nodes(start.bodies());
        box = start.box();
        rigid = start.rigid();
        mixing = start.mixing();
        skin = new Skin(nodes, box.dimensions());
        edges = new Edges(nodes);
        contacts = new NodeContacts(nodes, mixing);
        walls = new Walls(nodes, box);
        motion = rigid ? new Clumps(nodes) : new FreeNodes(nodes);
        bodyVolume = start.bodies().stream()
                .mapToDouble(body -> body.shape().volumeM3())
                .sum();
        load(start);
    }

    /** Goes to another state of the same bodies. */
    void load(Packing state) {
        Arrays.fill(nodes.velocities, 0);
        copy(state.positionsM(), nodes.positions);
        copy(state.velocitiesMps(), nodes.velocities);
        copy(state.restLengthsM(), edges.restLengths);
        copy(state.restAnglesRad(), skin.restAngles);
        motion.load(state);
        setBox(state.box());
    }

    Packing save() {
        Packing.Builder state = Packing.builder(nodes.bodies, box, nodes.positions)
                .rigid(rigid)
                .mixing(mixing)
                .restLengthsM(edges.restLengths)
                .restAnglesRad(skin.restAngles);
        motion.save(state);
        return state.build();
    }

    /** Renews the forces after plastic flow for a time, which may be 0, and returns the potential energy. */
    double evaluate(double dt) {
        Arrays.fill(nodes.forces, 0);
        if (!rigid) {
            edges.flow(dt);
            bondEnergy = edges.addForces() + skin.addForces(dt);
        }
        contactEnergy = contacts.addForces() + walls.addForces();
        return bondEnergy + contactEnergy;
    }

    SoftBox boxAt(double phi) {
        return box.scaled(scaleTo(phi));
    }

    /** Scales the box and the bodies' middles, and strains no body. */
    void rescale(double phi) {
        double growth = scaleTo(phi) - 1;
        for (int body = 0; body < nodes.bodies.size(); body++) {
            Vec3 shift = nodes.middle(body).times(growth);
            for (int node = nodes.first(body); node < nodes.end(body); node++) {
                Nodes.add(nodes.positions, 3 * node, shift.x(), shift.y(), shift.z());
            }
        }
        setBox(boxAt(phi));
    }

    double phi() {
        return bodyVolume / box.volumeM3();
    }

    SoftBox box() {
        return box;
    }

    Walls walls() {
        return walls;
    }

    double bondEnergy() {
        return bondEnergy;
    }

    double contactEnergy() {
        return contactEnergy;
    }

    private double scaleTo(double phi) {
        return Math.pow(phi() / phi, 1.0 / box.dimensions());
    }

    private void setBox(SoftBox next) {
        box = next;
        walls = new Walls(nodes, box);
        contacts.setBox(box);
    }

    private static void copy(double[] from, double[] to) {
        System.arraycopy(from, 0, to, 0, from.length);
    }
}

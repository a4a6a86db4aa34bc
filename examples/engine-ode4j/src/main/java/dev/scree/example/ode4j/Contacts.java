package dev.scree.example.ode4j;

import dev.scree.api.scene.BodyPair;
import dev.scree.api.scene.Material;
import dev.scree.api.scene.Scene;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ode4j.math.DVector3;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DContact;
import org.ode4j.ode.DContactBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DSpace;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeConstants;
import org.ode4j.ode.OdeHelper;

/** Makes each step's contacts, which ODE leaves to its caller, from the pair of materials that touch. */
final class Contacts {
    private static final int MOST_POINTS = 8;
    private static final double NO_SLIP_MPS = 1e-6;

    private final DWorld world;
    private final Set<BodyPair> filtered;
    private final double bounceSpeedMps;
    private final DJointGroup joints = OdeHelper.createJointGroup();

    Contacts(DWorld world, Scene scene, double bounceSpeedMps) {
        this.world = world;
        this.bounceSpeedMps = bounceSpeedMps;
        filtered = Set.copyOf(scene.filteredPairs());
    }

    void renew(DSpace space) {
        joints.empty();
        space.collide(null, (unused, first, second) -> touch(first, second));
    }

    private void touch(DGeom first, DGeom second) {
        Bodies.Part a = (Bodies.Part) first.getData();
        Bodies.Part b = (Bodies.Part) second.getData();
        if (!(isDynamic(first) || isDynamic(second)) || filtered.contains(new BodyPair(a.body(), b.body()))) {
            return;
        }
        DContactBuffer points = new DContactBuffer(MOST_POINTS);
        int count = OdeHelper.collide(first, second, MOST_POINTS, points.getGeomBuffer());
        for (int index = 0; index < count; index++) {
            DContact contact = points.get(index);
            describe(contact.surface, a.material().against(b.material()));
            alignWithSlip(contact, first.getBody(), second.getBody());
            OdeHelper.createContactJoint(world, joints, contact).attach(first.getBody(), second.getBody());
        }
    }

    private void describe(DContact.DSurfaceParameters surface, Material pair) {
        surface.mode = OdeConstants.dContactApprox1 | OdeConstants.dContactBounce | OdeConstants.dContactRolling;
        surface.mu = pair.dynamicFriction();
        surface.rho = pair.rollingResistanceM();
        surface.bounce = pair.restitution();
        surface.bounce_vel = bounceSpeedMps;
    }

    /** ODE's friction is a pyramid, which is exact only along its axes. */
    private static void alignWithSlip(DContact contact, @Nullable DBody first, @Nullable DBody second) {
        DVector3 slip = velocityAt(contact, first).sub(velocityAt(contact, second));
        slip.addScaled(contact.geom.normal, -slip.dot(contact.geom.normal));
        if (slip.length() > NO_SLIP_MPS) {
            contact.fdir1.set(slip).normalize();
            contact.surface.mode |= OdeConstants.dContactFDir1;
        }
    }

    private static DVector3 velocityAt(DContact contact, @Nullable DBody body) {
        DVector3 velocity = new DVector3();
        if (body != null) {
            body.getPointVel(contact.geom.pos, velocity);
        }
        return velocity;
    }

    private static boolean isDynamic(DGeom geom) {
        return geom.getBody() != null && !geom.getBody().isKinematic();
    }
}

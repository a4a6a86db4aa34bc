package dev.scree.api.engine;

import dev.scree.api.export.UnitScale;
import dev.scree.api.scene.EngineModel;
import dev.scree.api.scene.Scene;
import java.util.OptionalDouble;
import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;

/** How an export hands a scene to the unmodified engine. {@link Tuning#STOCK} and {@link Tuning#AS_AUTHORED} run the same. */
@ConsumerType
public interface StockModel {
    /** What the export can hold, which may be less than the engine's {@link Engine#capabilities()}. */
    Set<Capability> capabilities();

    /**
     * The units of the export.
     *
     * @param setup in real units; its frame is the step that the scene's sizes and speeds call for
     * @param lengthScale the user's choice, if any
     */
    UnitScale scaleFor(Scene scene, EngineSetup setup, OptionalDouble lengthScale);

    /**
     * The fixed step of the export. The engine is opened with it as its frame.
     *
     * @param setup in the export's units; its frame is the step that the scene's sizes and speeds call for
     */
    double stepSeconds(EngineSetup setup);

    /** Whether the engine is to be handed a scene with that model as it is, in real units and at the model's own step. */
    default boolean runs(EngineModel model) {
        return false;
    }

    /** Whether a pack's ground box stays a box in the export, and does not become an endless plane. */
    default boolean keepsGroundBox() {
        return false;
    }

    /** Whether bodies touch where they do under {@link Tuning#TUNED}, so that a bed which rests there nearly rests here. */
    default boolean touchesAsTuned() {
        return false;
    }
}

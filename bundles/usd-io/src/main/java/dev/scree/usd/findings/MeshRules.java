package dev.scree.usd.findings;

import dev.scree.usd.geom.AuthoredNormals;
import dev.scree.usd.geom.MeshData;
import dev.scree.usd.geom.MeshFlaws;
import dev.scree.usd.physics.PlacedPrim;
import dev.scree.usd.physics.StagePhysics;
import java.util.HashSet;
import java.util.Set;

/** The rules on the topology of meshes, drawn or colliding. A shared mesh is reported at its first prim. */
final class MeshRules {
    private MeshRules() {}

    static void test(StagePhysics physics, FormatFindings findings) {
        Set<MeshData> seen = new HashSet<>();
        for (PlacedPrim placed : physics.prims()) {
            if (placed.prim().typeName().equals("Mesh")) {
                MeshData mesh = physics.meshes().read(placed.prim());
                if (seen.add(mesh)) {
                    test(placed, mesh, findings);
                }
            }
        }
    }

    private static void test(PlacedPrim placed, MeshData mesh, FormatFindings findings) {
        mesh.fault()
                .ifPresent(fault ->
                        findings.warning(FormatRule.TOPOLOGY, placed, "The mesh cannot be drawn: " + fault + "."));
        long slivers = mesh.faceSizes().filter(corners -> corners < 3).count();
        if (slivers > 0) {
            findings.warning(
                    FormatRule.TOPOLOGY,
                    placed,
                    count(slivers, "face has", "faces have") + " fewer than three corners.");
        }
        if (!mesh.hasFaces()) {
            return;
        }
        MeshFlaws flaws = MeshFlaws.of(mesh);
        if (flaws.crowdedEdges() > 0) {
            findings.warning(
                    FormatRule.MANIFOLD,
                    placed,
                    count(flaws.crowdedEdges(), "edge belongs", "edges belong") + " to more than two faces.");
        }
        if (flaws.emptyFaces() > 0) {
            findings.warning(
                    FormatRule.NO_EMPTY_FACES,
                    placed,
                    count(flaws.emptyFaces(), "face has", "faces have") + " no area.");
        }
        if (flaws.flippedEdges() > 0) {
            findings.warning(
                    FormatRule.WINDING,
                    placed,
                    count(flaws.flippedEdges(), "edge joins", "edges join") + " faces that point opposite ways.");
        } else if (mesh.isInsideOut()) {
            findings.offer(true, false, FormatRule.WINDING, placed, "The mesh is inside out.");
        } else if (AuthoredNormals.opposeFaces(placed.prim(), mesh)) {
            findings.offer(
                    true, false, FormatRule.WINDING, placed, "Its normals point one way and its faces the other.");
        }
    }

    private static String count(long count, String one, String many) {
        return count + " " + (count == 1 ? one : many);
    }
}

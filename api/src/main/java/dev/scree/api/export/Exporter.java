package dev.scree.api.export;

import dev.scree.api.InputException;
import dev.scree.api.asset.Asset;
import java.nio.file.Path;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** Prepares an asset as the simulator would, and has a format write it. */
@ProviderType
public interface Exporter {
    /** The installed formats, by id. */
    List<ExportFormat> formats();

    /**
     * Writes all the files, or leaves the folder as it was. They replace an earlier export of the same name and format,
     * and never a file that Scree did not write.
     *
     * @param asset read with visuals, if the files are to have colours or render meshes
     * @throws InputException if the format cannot hold the asset, or a file cannot be written
     */
    Exported export(Asset asset, ExportFormat format, Path folder, ExportOptions options);
}

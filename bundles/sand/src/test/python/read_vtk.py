"""Prints what VTK's readers, which are ParaView's, find in a recorded sand run."""

import sys
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from vtkmodules.vtkFiltersCore import vtkPolyDataConnectivityFilter
from vtkmodules.vtkIOXML import vtkXMLPolyDataReader


def read_series(index: Path) -> list[tuple[float, Any]]:
    frames = []
    for entry in ElementTree.parse(index).iter("DataSet"):
        reader = vtkXMLPolyDataReader()
        reader.SetFileName(str(index.parent / entry.attrib["file"]))
        reader.Update()
        frames.append((float(entry.attrib["timestep"]), reader.GetOutput()))
    return frames


series = read_series(Path(sys.argv[1], "grains.pvd"))
seconds, grains = series[-1]
values = grains.GetPointData()
x, y, z = grains.GetPoint(0)
pieces = vtkPolyDataConnectivityFilter()
pieces.SetInputData(read_series(Path(sys.argv[1], "obstacles.pvd"))[-1][1])
pieces.Update()
print(
    f"{len(series)} frames to {seconds:.2f}: {grains.GetNumberOfCells()} cells, first {x:.4f} {y:.3f} {z:.4f}",
    f"radius {values.GetArray('radius').GetValue(0):.4f} falls {values.GetArray('velocity').GetTuple3(0)[1]:.3f};",
    f"{pieces.GetNumberOfExtractedRegions()} obstacles",
)

"""Prints what VTK's reader, which is ParaView's, finds in the last frame of a packing, as JSON."""

import json
import sys
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from vtkmodules.vtkFiltersCore import vtkMassProperties
from vtkmodules.vtkIOXML import vtkXMLPolyDataReader


def last_frame(name: str) -> Any:
    index = Path(sys.argv[1], f"{name}.pvd")
    reader = vtkXMLPolyDataReader()
    reader.SetFileName(str(index.parent / list(ElementTree.parse(index).iter("DataSet"))[-1].attrib["file"]))
    reader.Update()
    return reader.GetOutput()


def area(surface: Any) -> float:
    properties = vtkMassProperties()
    properties.SetInputData(surface)
    return float(properties.GetSurfaceArea())


def tuples(data: Any, name: str) -> list[tuple[float, ...]]:
    array = data.GetArray(name)
    return [array.GetTuple(index) for index in range(array.GetNumberOfTuples())]


nodes, edges = last_frame("nodes").GetPointData(), last_frame("edges").GetCellData()
facts = {
    "kineticEnergyJ": sum(
        mass * sum(part**2 for part in velocity) / 2
        for (mass,), velocity in zip(tuples(nodes, "mass"), tuples(nodes, "velocity"))
    ),
    "squaredStretch": sum(
        (strain * length) ** 2 for (strain,), (length,) in zip(tuples(edges, "strain"), tuples(edges, "restLength"))
    ),
    "largestForce": max(abs(part) for force in tuples(nodes, "force") for part in force),
    "area": area(last_frame("surfaces")),
    "side": last_frame("box").GetBounds()[1],
}
print(json.dumps(facts))

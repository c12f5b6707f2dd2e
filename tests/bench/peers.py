"""One task done by a peer, in a process of its own: peers.py TASK [SCAN VOXEL_UM]."""

import json
import sys
import time
from collections.abc import Callable

import numpy as np
import openpnm as op
import porespy as ps
import tifffile
from skimage import filters

MILLIDARCY = 9.869233e-16


def timed(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def flow_rate(
    network: op.network.Network, water: op.phase.Phase, conductances: np.ndarray
) -> float:
    water["throat.hydraulic_conductance"] = conductances
    flow = op.algorithms.StokesFlow(network=network, phase=water)
    flow.set_value_BC(pores=network.pores("xmin"), values=1.0)
    flow.set_value_BC(pores=network.pores("xmax"), values=0.0)
    flow.run()
    return float(flow.rate(pores=network.pores("xmin"))[0])


def network_chain(scan: str, voxel_um: str) -> dict[str, float]:
    """SNOW2, then k and a drainage k_r curve of 20 points along the first axis."""
    voxel = float(voxel_um) * 1e-6
    pores = tifffile.imread(scan) == 1
    snow = ps.networks.snow2(pores, voxel_size=voxel, boundary_width=[3, 0, 0])
    network = op.io.network_from_porespy(snow.network)
    op.topotools.trim(network, pores=op.utils.check_network_health(network)["disconnected_pores"])
    network["pore.diameter"] = network["pore.equivalent_diameter"]
    network["throat.diameter"] = network["throat.inscribed_diameter"]
    length = np.maximum(network["throat.direct_length"], voxel)
    full = np.pi * network["throat.equivalent_diameter"] ** 4 / (128 * length)
    water = op.phase.Phase(network=network)
    water["throat.entry_pressure"] = 4 * 0.03 / network["throat.diameter"]
    rate = flow_rate(network, water, full)

    invasion = op.algorithms.InvasionPercolation(network=network, phase=water)
    invasion.set_inlet_BC(pores=network.pores("xmin"))
    invasion.run()
    order = invasion["throat.invasion_sequence"]
    for step in np.linspace(0, order.max(), 20):
        for holds in (order < step, order >= step):
            flow_rate(network, water, np.where(holds, full, 1e-6 * full))
    return {"k_mD": rate * pores.shape[0] / (pores[0].size * voxel) / MILLIDARCY}


def two_point(scan: str) -> dict[str, float]:
    pores = tifffile.imread(scan)[:256, :256, :256] == 1
    return {"cpu_s": timed(lambda: ps.metrics.two_point_correlation(pores))}


def segmentation(scan: str) -> dict[str, float]:
    grey = np.load(scan)
    median = filters.median(grey, np.ones((3, 3, 3), bool))
    pores = median <= filters.threshold_otsu(median)
    np.save(scan.replace(".npy", "_peer.npy"), pores)
    return {"porosity": float(pores.mean())}


def gaussian_field() -> dict[str, float]:
    return {"cpu_s": timed(lambda: ps.generators.blobs([256] * 3, porosity=0.2, seed=0))}


def matrix_product() -> dict[str, float]:
    side, repeats = 2048, 10
    matrix = np.ones((side, side), np.float32)
    seconds = timed(lambda: [matrix @ matrix for _ in range(repeats)])
    return {"gflop_per_cpu_s": 2 * side**3 * repeats / seconds / 1e9}


if __name__ == "__main__":
    ps.settings.tqdm["disable"] = True
    tasks = {
        f.__name__: f
        for f in (network_chain, two_point, segmentation, gaussian_field, matrix_product)
    }
    print(json.dumps(tasks[sys.argv[1]](*sys.argv[2:])))

#include "flow/network/vtp.h"

#include "base/text.h"
#include "base/units.h"

namespace arenite {

namespace {

template <typename Describe>
std::string data_array(std::string_view attributes, const std::vector<int>& elements,
                       const Describe& describe) {
    std::string xml = text("<DataArray {} format=\"ascii\">\n", attributes);
    for (const int element : elements) {
        xml += text("{}\n", describe(element));
    }
    return xml + "</DataArray>\n";
}

std::string properties(const std::vector<int>& elements, const PoreNetwork& network,
                       const NetworkFlow& flow) {
    const auto saturations = [&](const char* name, const FillingSaturations& filled) {
        return data_array(text(R"(type="Float64" Name="{}")", name), elements, [&](int element) {
            return filled.empty() ? -1 : filled[element].value_or(-1);
        });
    };
    return data_array(R"(type="Float64" Name="radius_um")", elements,
                      [&](int element) {
                          return network.element(element).radius * network.unit_m /
                                 units::micrometre;
                      }) +
           saturations("drained_at_sw", flow.drained_at_sw) +
           saturations("imbibed_at_sw", flow.imbibed_at_sw);
}

} // namespace

void write_vtp(const Path& path, const PoreNetwork& network, const NetworkFlow& flow) {
    const auto ends_of = [&](int element) {
        return network.throats[element - network.pores.size()].pores;
    };
    std::vector<int> pores;
    std::vector<int> throats;
    for (int element = 0; element < network.elements(); ++element) {
        if (network.element(element).darcy) {
            continue;
        }
        if (network.is_pore(element)) {
            pores.push_back(element);
        } else if (std::ranges::min(ends_of(element)) >= 0) {
            throats.push_back(element);
        }
    }
    const double scale = network.unit_m / units::micrometre;
    const std::string points =
        data_array(R"(type="Float64" NumberOfComponents="3")", pores, [&](int pore) {
            const auto [z, y, x] = network.pores[pore].centre;
            return text("{} {} {}", x * scale, y * scale, z * scale);
        });
    Index offset = 0;
    const std::string lines =
        data_array(
            R"(type="Int64" Name="connectivity")", throats,
            [&](int throat) { return text("{} {}", ends_of(throat)[0], ends_of(throat)[1]); }) +
        data_array(R"(type="Int64" Name="offsets")", throats, [&](int) { return offset += 2; });
    write_file(path, text(R"(<?xml version="1.0"?>
<VTKFile type="PolyData" version="1.0" byte_order="LittleEndian">
<PolyData>
<Piece NumberOfPoints="{}" NumberOfLines="{}">
<PointData Scalars="radius_um">
{}</PointData>
<CellData Scalars="radius_um">
{}</CellData>
<Points>
{}</Points>
<Lines>
{}</Lines>
</Piece>
</PolyData>
</VTKFile>
)",
                          pores.size(), throats.size(), properties(pores, network, flow),
                          properties(throats, network, flow), points, lines));
}

} // namespace arenite

// The format numbers pores and throats from 1. Pore −1 is the inlet, and pore 0 the outlet.
#include "flow/network/statoil.h"

#include "base/errors.h"
#include "flow/displacement/medium.h"

#include <cmath>
#include <memory>
#include <optional>

namespace arenite {

namespace {

/// Reads lines of numbers, and knows where it is when one is wrong.
class NumberLines {
public:
    explicit NumberLines(const Path& path) : path_(path), file_(open_input(path)) {}

    void next_line() {
        std::string line;
        do {
            ++line_number_;
            require(static_cast<bool>(std::getline(file_, line)), "the file ends too soon");
        } while (line.find_first_not_of(" \t\r") == std::string::npos);
        fields_ = std::istringstream(line);
    }

    void next_row(Index number) {
        next_line();
        require(read<Index>() == number, text("row {} should come here", number));
    }

    template <typename T = double>
    T read() {
        T value{};
        require(static_cast<bool>(fields_ >> value), "a number is missing");
        return value;
    }

    double size(const char* what, bool may_be_zero) {
        const double value = read();
        require((value >= 1e-30 || (may_be_zero && value >= 0)) && value <= 1e6,
                text("the {} is out of range", what));
        return value;
    }

    double shape_factor() {
        const double value = read();
        require(value >= 1e-6 && value <= 1, "the shape factor is out of range");
        return value;
    }

    int pore(Index pores) {
        const auto number = read<Index>();
        require(number >= -1 && number <= pores, text("there is no pore {}", number));
        return number == -1 ? inlet : number == 0 ? outlet : static_cast<int>(number - 1);
    }

    void require_end() {
        require((file_ >> std::ws).eof(), "more rows follow than the header counts");
    }

    void require(bool holds, const std::string& fault) const {
        if (!holds) {
            throw InputError("{}, line {}: {}.", path_, line_number_, fault);
        }
    }

private:
    Path path_;
    std::ifstream file_;
    std::istringstream fields_;
    Index line_number_ = 0;
};

void read_pores(NumberLines node1, NumberLines node2, PoreNetwork& network) {
    node1.next_line();
    const auto pores = node1.read<int>();
    for (const Axis axis : {Axis::x, Axis::y, Axis::z}) {
        network.extent[axis] = node1.size("sample's size", false);
    }
    for (Index number = 1; number <= pores; ++number) {
        Pore& pore = network.pores.emplace_back();
        node1.next_row(number);
        for (const Axis axis : {Axis::x, Axis::y, Axis::z}) {
            pore.centre[axis] = node1.read();
        }
        node2.next_row(number);
        pore.volume = node2.size("volume", true);
        pore.radius = node2.size("radius", false);
        pore.shape_factor = node2.shape_factor();
        network.bound_water_volume += node2.size("clay volume", true);
    }
    node1.require_end();
}

/// The section of each stretch of a conduit, or nothing at a reservoir.
std::array<std::optional<CrossSection>, 3> sections_of(const Throat& throat,
                                                       const PoreNetwork& network) {
    const auto of_pore = [&](int pore) {
        return pore < 0 ? std::nullopt : std::optional(CrossSection(network.pores[pore]));
    };
    return {of_pore(throat.pores[0]), CrossSection(throat), of_pore(throat.pores[1])};
}

void read_throats(NumberLines link1, NumberLines link2, PoreNetwork& network) {
    link1.next_line();
    const auto throats = link1.read<int>();
    const Index pores = std::ssize(network.pores);
    for (Index number = 1; number <= throats; ++number) {
        Throat& throat = network.throats.emplace_back();
        link1.next_row(number);
        throat.pores = {link1.pore(pores), link1.pore(pores)};
        throat.radius = link1.size("radius", false);
        throat.shape_factor = link1.shape_factor();
        link2.next_row(number);
        link2.require(throat.pores == std::array{link2.pore(pores), link2.pore(pores)},
                      "the pores differ from those in the link1 file");
        Stretches lengths{};
        for (const int stretch : {0, 2, 1}) {
            lengths[stretch] = link2.size("length", true);
        }
        throat.volume = link2.size("volume", true);
        network.bound_water_volume += link2.size("clay volume", true);

        // A conduit of no length would conduct without limit.
        lengths[1] = std::max(lengths[1], 1e-6 * throat.radius);
        const auto sections = sections_of(throat, network);
        for (std::size_t stretch = 0; stretch < sections.size(); ++stretch) {
            if (const auto& section = sections[stretch]) {
                throat.hydraulic_resistances[stretch] = lengths[stretch] / section->conductance();
                throat.electric_resistances[stretch] = lengths[stretch] / section->area();
            }
        }
    }
    link1.require_end();
}

int number_in_file(int pore) {
    return pore == outlet ? 0 : pore == inlet ? -1 : pore + 1;
}

/// Turns the axes cyclically, so that the flow axis comes first and nothing is mirrored.
std::string in_file_order(Zyx<double> values, const PoreNetwork& network) {
    std::string fields;
    for (int turn = 0; turn < 3; ++turn) {
        const auto axis = static_cast<Axis>((static_cast<int>(network.axis) + 3 - turn) % 3);
        fields += text(" {:.9E}", values[axis] * network.unit_m);
    }
    return fields;
}

std::string connections_of(int pore, const Medium& medium) {
    const PoreNetwork& network = medium.network();
    std::string others;
    std::string throats;
    std::array<int, 2> at_reservoir{};
    for (const int element : medium.neighbours(pore)) {
        const auto [a, b] = network.throats[element - network.pores.size()].pores;
        const int other = a == pore ? b : a;
        others += text(" {}", number_in_file(other));
        throats += text(" {}", element - network.pores.size() + 1);
        if (other < 0) {
            at_reservoir[other == inlet ? 0 : 1] = 1;
        }
    }
    return text(" {}{} {} {}{}", medium.neighbours(pore).size(), others, at_reservoir[0],
                at_reservoir[1], throats);
}

} // namespace

std::array<Path, 4> statoil_files(const Path& prefix) {
    const std::string stem = prefix.string();
    return {stem + "_node1.dat", stem + "_node2.dat", stem + "_link1.dat", stem + "_link2.dat"};
}

PoreNetwork read_statoil(const Path& prefix) {
    const auto [node1, node2, link1, link2] = statoil_files(prefix);
    PoreNetwork network;
    network.axis = Axis::x;
    read_pores(NumberLines(node1), NumberLines(node2), network);
    read_throats(NumberLines(link1), NumberLines(link2), network);
    if (network.elements() > 0 && Medium(network).pore_volume() == 0) {
        throw InputError("The network {} has no volume, so it has no saturation.", prefix);
    }
    return network;
}

void write_statoil(const Path& prefix, const PoreNetwork& network) {
    const double metre = network.unit_m;
    const double cubic_metre = std::pow(metre, 3);
    const Medium medium(network);
    std::string node1 =
        text("{}{}\n", network.pores.size(), in_file_order(network.extent, network));
    std::string node2;
    for (int index = 0; index < std::ssize(network.pores); ++index) {
        const Pore& pore = network.pores[index];
        node1 += text("{}{}{}\n", index + 1, in_file_order(pore.centre, network),
                      connections_of(index, medium));
        node2 += text("{} {:.9E} {:.9E} {:.9E} {:.9E}\n", index + 1, pore.volume * cubic_metre,
                      pore.radius * metre, pore.shape_factor,
                      network.bound_water_volume * cubic_metre /
                          static_cast<double>(network.pores.size()));
    }
    std::string link1 = text("{}\n", network.throats.size());
    std::string link2;
    for (std::size_t index = 0; index < network.throats.size(); ++index) {
        const Throat& throat = network.throats[index];
        const auto sections = sections_of(throat, network);
        Stretches lengths{};
        for (std::size_t stretch = 0; stretch < sections.size(); ++stretch) {
            if (const auto& section = sections[stretch]) {
                lengths[stretch] =
                    throat.hydraulic_resistances[stretch] * section->conductance() * metre;
            }
        }
        const std::string ends = text("{} {} {}", index + 1, number_in_file(throat.pores[0]),
                                      number_in_file(throat.pores[1]));
        link1 += text("{} {:.9E} {:.9E} {:.9E}\n", ends, throat.radius * metre, throat.shape_factor,
                      lengths[0] + lengths[1] + lengths[2]);
        link2 += text("{} {:.9E} {:.9E} {:.9E} {:.9E} 0\n", ends, lengths[0], lengths[2],
                      lengths[1], throat.volume * cubic_metre);
    }

    // All four are written before any replaces an old one.
    const std::array contents{&node1, &node2, &link1, &link2};
    const std::array<Path, 4> paths = statoil_files(prefix);
    std::vector<std::unique_ptr<AtomicFile>> files;
    for (std::size_t file = 0; file < paths.size(); ++file) {
        files.push_back(std::make_unique<AtomicFile>(paths[file]));
        files.back()->append(*contents[file]);
    }
    for (const auto& file : files) {
        file->commit();
    }
}

} // namespace arenite

// The format is NumPy's numpy.lib.format, versions 1 to 3.
#include "base/npy.h"

#include "base/limits.h"

#include <algorithm>
#include <bit>
#include <regex>

namespace arenite {

namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view magic = "\x93NUMPY";

struct Layout {
    Shape shape;
    SampleKind kind = SampleKind::unsigned_integer;
    int bytes = 1;
    bool big_endian = false;
    bool fortran_order = false;
    Index data_start = 0;
};

std::string read_dictionary(std::ifstream& file, const Path& path) {
    // Far above the 128 bytes that NumPy writes for a plain array.
    constexpr std::uint32_t max_length = 4096;
    std::string lead(magic.size() + 2, '\0');
    file.read(lead.data(), std::ssize(lead));
    if (!file || !lead.starts_with(magic)) {
        throw InputError("", path, " is not a NumPy .npy file.");
    }
    std::uint32_t length = 0;
    file.read(reinterpret_cast<char*>(&length), lead[magic.size()] == 1 ? 2 : 4);
    std::string dictionary(std::min(length, max_length), '\0');
    file.read(dictionary.data(), std::ssize(dictionary));
    if (!file || length > max_length) {
        throw InputError("The header of ", path, " is damaged or cut off.");
    }
    return dictionary;
}

Layout read_layout(std::ifstream& file, const Path& path) {
    static const std::regex type_entry(R"('descr':\s*'([<>|=])([buif])([1248])')");
    static const std::regex order_entry(R"('fortran_order':\s*(True|False))");
    static const std::regex shape_entry(
        R"('shape':\s*\(\s*(\d{1,18}),\s*(\d{1,18}),\s*(\d{1,18}),?\s*\))");
    const std::string dictionary = read_dictionary(file, path);
    std::smatch type;
    std::smatch order;
    std::smatch shape;
    if (!std::regex_search(dictionary, type, type_entry) ||
        !std::regex_search(dictionary, order, order_entry)) {
        throw InputError("", path, " does not hold plain booleans, integers or floats.");
    }
    if (!std::regex_search(dictionary, shape, shape_entry)) {
        throw InputError("", path, " is not a 3D array. Its axes must be z, y and x.");
    }
    return {.shape = {std::stoll(shape[1]), std::stoll(shape[2]), std::stoll(shape[3])},
            .kind = type[2] == 'f'   ? SampleKind::floating
                    : type[2] == 'i' ? SampleKind::signed_integer
                                     : SampleKind::unsigned_integer,
            .bytes = std::stoi(type[3]),
            .big_endian = type[1] == '>',
            .fortran_order = order[1] == "True",
            .data_start = file.tellg()};
}

template <typename T>
void read_region(std::ifstream& file, const Layout& layout, const Box& region, Array3<T>& into,
                 const Job& job) {
    // Fortran order is C order with z and x exchanged.
    const auto stored = [&](Point at) {
        return layout.fortran_order ? Point{at.x, at.y, at.z} : at;
    };
    const Shape part = stored(region.shape());
    std::vector<T> row(part.x);
    Index position = -1;
    for (Index z = 0; z < part.z; ++z) {
        job.report(z, part.z);
        for (Index y = 0; y < part.y; ++y) {
            const Index first =
                offset_of(stored(region.begin) + Point{z, y, 0}, stored(layout.shape));
            if (first != position) { // a seek drops the stream's buffer
                file.seekg(layout.data_start + first * layout.bytes);
            }
            position = first + part.x;
            file.read(reinterpret_cast<char*>(row.data()), part.x * layout.bytes);
            for (Index x = 0; x < part.x; ++x) {
                if (layout.big_endian) {
                    std::ranges::reverse(std::as_writable_bytes(std::span(&row[x], 1)));
                }
                into[stored({z, y, x})] = row[x];
            }
        }
    }
}

std::string header_for(std::string_view type, Shape shape) {
    constexpr std::size_t total = 128; // a multiple of 64, as the format asks
    std::string header(magic);
    header += {1, 0, static_cast<char>(total - magic.size() - 4), 0};
    header += text("{'descr': '", type, "', 'fortran_order': False, 'shape': (", shape.z, ", ",
                   shape.y, ", ", shape.x, "), }");
    header.resize(total - 1, ' ');
    return header + '\n';
}

class NpySink final : public SlabSink {
public:
    explicit NpySink(const Path& path) : file_(path) {}

    void begin(const VolumeHeader& header) override {
        file_.append(header_for("|u1", header.shape));
    }
    void append(std::span<const std::uint8_t> slices) override { file_.append(bytes_of(slices)); }
    void finish() override { file_.commit(); }

private:
    AtomicFile file_;
};

} // namespace

Scan read_npy(const Path& path, const std::optional<Box>& crop, const Job& job) {
    std::ifstream file = open_input(path);
    const Layout layout = read_layout(file, path);
    require_within_limits(layout.shape, text(path));
    const Index needed = layout.data_start + count(layout.shape) * layout.bytes;
    const auto found = static_cast<Index>(std::filesystem::file_size(path));
    if (found < needed) {
        throw InputError("", path, " is cut off: it has ", found, " bytes, and its shape of ",
                         layout.shape, " needs ", needed, ".");
    }
    const Box region = region_to_read(layout.shape, crop);
    Scan scan{allocate_samples(layout.kind, layout.bytes, region.shape())};
    std::visit([&](auto& array) { read_region(file, layout, region, array, job); }, scan.samples);
    if (!file) {
        throw InputError("", path, " could not be read to its end.");
    }
    return scan;
}

void write_npy(const Path& path, const Array3<double>& values) {
    AtomicFile file(path);
    file.append(header_for("<f8", values.shape()));
    file.append(bytes_of(values.values()));
    file.commit();
}

std::unique_ptr<SlabSink> npy_sink(const Path& path) {
    return std::make_unique<NpySink>(path);
}

} // namespace arenite

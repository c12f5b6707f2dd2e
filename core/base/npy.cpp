// The format is NumPy's numpy.lib.format, versions 1 to 3.
#include "base/npy.h"

#include "base/raw.h"

#include <algorithm>
#include <regex>

namespace arenite {

namespace {

constexpr std::string_view magic = "\x93NUMPY";

std::string read_dictionary(std::ifstream& file, const Path& path) {
    // Far above the 128 bytes that NumPy writes for a plain array.
    constexpr std::uint32_t max_length = 4096;
    std::string lead(magic.size() + 2, '\0');
    file.read(lead.data(), std::ssize(lead));
    if (!file || !lead.starts_with(magic)) {
        throw InputError("{} is not a NumPy .npy file.", path);
    }
    std::uint32_t length = 0;
    file.read(reinterpret_cast<char*>(&length), lead[magic.size()] == 1 ? 2 : 4);
    std::string dictionary(std::min(length, max_length), '\0');
    file.read(dictionary.data(), std::ssize(dictionary));
    if (!file || length > max_length) {
        throw InputError("The header of {} is damaged or cut off.", path);
    }
    return dictionary;
}

RawLayout read_layout(std::ifstream& file, const Path& path) {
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
        throw InputError("{} does not hold plain booleans, integers or floats.", path);
    }
    if (!std::regex_search(dictionary, shape, shape_entry)) {
        throw InputError("{} is not a 3D array. Its axes must be z, y and x.", path);
    }
    return {.shape = {std::stoll(shape[1]), std::stoll(shape[2]), std::stoll(shape[3])},
            .type = {type[2] == 'f'   ? SampleKind::floating
                     : type[2] == 'i' ? SampleKind::signed_integer
                                      : SampleKind::unsigned_integer,
                     std::stoi(type[3])},
            .big_endian = type[1] == '>',
            .header_bytes = file.tellg(),
            .fortran_order = order[1] == "True"};
}

std::string header_for(std::string_view type, Shape shape) {
    constexpr std::size_t total = 128; // a multiple of 64, as the format asks
    std::string header(magic);
    header += {1, 0, static_cast<char>(total - magic.size() - 4), 0};
    header += text("{{'descr': '{}', 'fortran_order': False, 'shape': ({}, {}, {}), }}", type,
                   shape.z, shape.y, shape.x);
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

Scan read_npy(const Path& path, const ScanRequest& request, const Job& job) {
    std::ifstream file = open_input(path);
    return read_raw(path, read_layout(file, path), request.crop, job);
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

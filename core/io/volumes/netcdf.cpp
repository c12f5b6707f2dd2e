#include "base/limits.h"
#include "io/volumes/hdf5_volume.h"
#include "io/volumes/readers.h"
#include "io/volumes/variable.h"

#include <cmath>
#include <mutex>
#include <netcdf.h>
#include <numeric>

namespace arenite {

namespace {

class ClassicFile {
public:
    // The library would take a relative name that looks like an address for one.
    explicit ClassicFile(const Path& name) : path(name) {
        require(nc_open(std::filesystem::canonical(name).c_str(), NC_NOWRITE, &id));
    }
    ~ClassicFile() { nc_close(id); }
    ClassicFile(const ClassicFile&) = delete;
    ClassicFile& operator=(const ClassicFile&) = delete;

    void require(int status) const {
        if (status != NC_NOERR) {
            throw InputError("{} is cut off or damaged ({}).", path, nc_strerror(status));
        }
    }

    Path path;
    int id = -1;
};

class ClassicVariable final : public Variable {
public:
    ClassicVariable(const ClassicFile& file, int id) : file_(&file), id_(id) {
        std::array<char, NC_MAX_NAME + 1> word{};
        std::array<int, NC_MAX_VAR_DIMS> ids{};
        nc_type stored = NC_NAT;
        int rank = 0;
        std::size_t size = 0;
        file.require(nc_inq_varndims(file.id, id, &rank));
        file.require(rank <= NC_MAX_VAR_DIMS ? nc_inq_var(file.id, id, word.data(), &stored,
                                                          nullptr, ids.data(), nullptr)
                                             : NC_EMAXDIMS);
        file.require(nc_inq_type(file.id, stored, nullptr, &size));
        name = word.data();
        type = {stored == NC_FLOAT || stored == NC_DOUBLE ? SampleKind::floating
                : stored == NC_BYTE || stored == NC_SHORT || stored == NC_INT || stored == NC_INT64
                    ? SampleKind::signed_integer
                    : SampleKind::unsigned_integer,
                static_cast<int>(size)};
        for (const int dimension : std::span(ids).first(rank)) {
            file.require(nc_inq_dim(file.id, dimension, word.data(), &size));
            dimensions.push_back({static_cast<Index>(size), lower_case(word.data()),
                                  rank >= 3 ? step_of(word.data()) : 0});
        }
    }

    [[nodiscard]] std::vector<Index> sizes() const {
        std::vector<Index> all(dimensions.size());
        std::ranges::transform(dimensions, all.begin(), &Dimension::size);
        return all;
    }
    [[nodiscard]] std::vector<double> numbers(const char* key, Of owner) const override {
        std::vector<double> values(length_of(key, owner));
        return !values.empty() &&
                       nc_get_att_double(file_->id, holder(owner), key, values.data()) == NC_NOERR
                   ? values
                   : std::vector<double>();
    }
    [[nodiscard]] std::string words(const char* key, Of owner) const override {
        std::string value(length_of(key, owner), '\0');
        return !value.empty() &&
                       nc_get_att_text(file_->id, holder(owner), key, value.data()) == NC_NOERR
                   ? value.substr(0, value.find('\0'))
                   : "";
    }
    void read(const std::vector<Index>& start, const std::vector<Index>& count,
              void* into) const override {
        file_->require(
            nc_get_vara(file_->id, id_, std::vector<std::size_t>(start.begin(), start.end()).data(),
                        std::vector<std::size_t>(count.begin(), count.end()).data(), into));
    }

private:
    [[nodiscard]] int holder(Of owner) const { return owner == Of::file ? NC_GLOBAL : id_; }
    [[nodiscard]] std::size_t length_of(const char* key, Of owner) const {
        std::size_t length = 0;
        return nc_inq_attlen(file_->id, holder(owner), key, &length) == NC_NOERR && length < 1000
                   ? length
                   : 0;
    }
    [[nodiscard]] double step_of(const char* dimension) const {
        int id = 0;
        int rank = 0;
        if (nc_inq_varid(file_->id, dimension, &id) != NC_NOERR ||
            nc_inq_varndims(file_->id, id, &rank) != NC_NOERR || rank != 1) {
            return 0;
        }
        const ClassicVariable coordinate(*file_, id);
        const std::array<std::size_t, 2> ends{
            0, static_cast<std::size_t>(coordinate.dimensions[0].size - 1)};
        std::array<double, 2> places{};
        for (std::size_t end = 0; end < ends.size(); ++end) {
            file_->require(nc_get_var1_double(file_->id, id, &ends.at(end), &places.at(end)));
        }
        return std::abs(places[1] - places[0]) / static_cast<double>(ends[1]) *
               metres_in(coordinate.words("units", Of::variable)).value_or(0);
    }

    const ClassicFile* file_;
    int id_;
};

} // namespace

Scan read_netcdf(const Path& path, const ScanRequest& request, const Job& job) {
    if (!start_of(path, 3).starts_with("CDF")) {
        return read_hdf5(path, request, job);
    }
    static std::mutex library; // it is not safe on two threads
    const std::scoped_lock lock(library);
    const ClassicFile file(path);
    int variables = 0;
    file.require(nc_inq_nvars(file.id, &variables));
    std::vector<std::string> volumes;
    std::vector<std::string> larger;
    double bytes = 0;
    for (int id = 0; id < variables; ++id) {
        const ClassicVariable variable(file, id);
        const std::vector<Index> sizes = variable.sizes();
        bytes +=
            std::accumulate(sizes.begin(), sizes.end(), static_cast<double>(variable.type.bytes),
                            std::multiplies<double>());
        if (sizes.size() >= 3) {
            (is_volume(sizes) ? volumes : larger).push_back(variable.name);
        }
    }
    // The library reads zeros past the end of a file.
    if (const auto found = std::filesystem::file_size(path); static_cast<double>(found) < bytes) {
        throw InputError("{} is cut off: it has {} bytes, and its variables need {:.0f}.", path,
                         found, bytes);
    }
    require_a_volume(path, volumes, larger);
    int id = 0;
    file.require(
        nc_inq_varid(file.id, choose_dataset(path, volumes, request.dataset).c_str(), &id));
    return read_variable(ClassicVariable(file, id), path, request, job);
}

} // namespace arenite

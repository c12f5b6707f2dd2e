#include "io/volumes/hdf5_volume.h"
#include "io/volumes/readers.h"
#include "io/volumes/variable.h"

#include <map>
#include <matio.h>

namespace arenite {

namespace {

using MatFile = std::unique_ptr<mat_t, decltype(&Mat_Close)>;
using MatArray = std::unique_ptr<matvar_t, decltype(&Mat_VarFree)>;

const char* type_of(const matvar_t& array) {
    static const std::map<matio_classes, const char*> names{
        {MAT_C_UINT8, "uint8"},   {MAT_C_INT8, "int8"},     {MAT_C_UINT16, "uint16"},
        {MAT_C_INT16, "int16"},   {MAT_C_UINT32, "uint32"}, {MAT_C_INT32, "int32"},
        {MAT_C_UINT64, "uint64"}, {MAT_C_INT64, "int64"},   {MAT_C_SINGLE, "float32"},
        {MAT_C_DOUBLE, "float64"}};
    const auto found = names.find(array.class_type);
    return found != names.end() && array.isComplex == 0 && array.name != nullptr ? found->second
                                                                                 : nullptr;
}

/// MATLAB's first index is the fastest, so the dimensions are its own in reverse.
class MatlabVariable final : public Variable {
public:
    MatlabVariable(const Path& path, mat_t* file, const std::string& wanted)
        : path_(path), file_(file), array_(Mat_VarReadInfo(file, wanted.c_str()), Mat_VarFree) {
        require(array_ != nullptr && type_of(*array_) != nullptr);
        name = wanted;
        type = sample_type_named(type_of(*array_));
        for (int place = array_->rank - 1; place >= 0; --place) {
            dimensions.push_back({static_cast<Index>(array_->dims[place])});
        }
    }

    void read(const std::vector<Index>& start, const std::vector<Index>& count,
              void* into) const override {
        require(Mat_VarReadData(file_, array_.get(), into,
                                std::vector<int>(start.rbegin(), start.rend()).data(),
                                std::vector(start.size(), 1).data(),
                                std::vector<int>(count.rbegin(), count.rend()).data()) == 0 &&
                !failed);
    }

    /// The library reports some failures only to its log.
    static inline thread_local bool failed = false;

private:
    void require(bool success) const {
        if (!success) {
            throw InputError("{} is cut off or damaged.", path_);
        }
    }

    Path path_;
    mat_t* file_;
    MatArray array_;
};

/// After 128 bytes of header, each element has a type and a length. The library does not miss what
/// a file lacks of its last one.
bool is_whole(const Path& path) {
    std::ifstream file = open_input(path);
    const bool swapped = start_of(path, 128).ends_with("MI");
    const auto size = static_cast<Index>(std::filesystem::file_size(path));
    Index place = 128;
    for (std::uint32_t length = 0;
         place < size && file.seekg(place + 4).read(reinterpret_cast<char*>(&length), 4);) {
        place += 8 + Index{swapped ? __builtin_bswap32(length) : length};
    }
    return place <= size;
}

} // namespace

Scan read_matlab(const Path& path, const ScanRequest& request, const Job& job) {
    if (start_of(path, 516).ends_with("\x89HDF")) {
        return read_hdf5(path, request, job);
    }
    static const int logging = Mat_LogInitFunc("arenite", [](int level, const char*) {
        MatlabVariable::failed |= level <= MATIO_LOG_LEVEL_CRITICAL;
    });
    MatlabVariable::failed = false;
    const MatFile file(logging == 0 && start_of(path, 6) == "MATLAB" && is_whole(path)
                           ? Mat_Open(path.c_str(), MAT_ACC_RDONLY)
                           : nullptr,
                       Mat_Close);
    if (!file) {
        throw InputError("{} is cut off, or is not a file of MATLAB 5 or later.", path);
    }
    std::vector<std::string> volumes;
    std::vector<std::string> larger;
    while (const MatArray array{Mat_VarReadNextInfo(file.get()), Mat_VarFree}) {
        if (type_of(*array) != nullptr && array->rank >= 3) {
            (is_volume({array->dims, array->dims + array->rank}) ? volumes : larger)
                .emplace_back(array->name);
        }
    }
    require_a_volume(path, volumes, larger);
    return read_variable(
        MatlabVariable(path, file.get(), choose_dataset(path, volumes, request.dataset)), path,
        request, job);
}

} // namespace arenite

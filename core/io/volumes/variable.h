#pragma once

#include "base/job.h"
#include "base/scan.h"

namespace arenite {

/// An array in a file that names its arrays and gives them attributes: HDF5, NetCDF or MATLAB.
class Variable {
public:
    struct Dimension {
        Index size = 1;
        /// In lower case, with the step of its coordinates if it has any.
        std::string name = {};
        double step_m = 0;
    };
    enum class Of : std::uint8_t { variable, file };

    virtual ~Variable() = default;

    /// An attribute. There is nothing if it is absent or of the other kind.
    [[nodiscard]] virtual std::vector<double> numbers(const char* /*key*/, Of /*owner*/) const {
        return {};
    }
    [[nodiscard]] virtual std::string words(const char* /*key*/, Of /*owner*/) const { return {}; }
    /// A start and a count for each dimension. Throws InputError.
    virtual void read(const std::vector<Index>& start, const std::vector<Index>& count,
                      void* into) const = 0;

    std::string name;
    /// From the slowest on.
    std::vector<Dimension> dimensions;
    SampleType type;
};

/// Whether there are three dimensions, once those of length 1 that are too many have gone.
bool is_volume(const std::vector<Index>& sizes);

/// Throws InputError, for a file with no volume, that names its arrays of more dimensions.
void require_a_volume(const Path& path, const std::vector<std::string>& volumes,
                      const std::vector<std::string>& larger);

/// By the conventions of CF, Fiji and the ANU's scanners. Throws InputError.
Scan read_variable(const Variable& variable, const Path& path, const ScanRequest& request,
                   const Job& job);

} // namespace arenite

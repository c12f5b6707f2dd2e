// VTK reads the header. Its reader of samples would hold the whole volume for a crop.
#include "base/limits.h"
#include "io/volumes/deflated.h"
#include "io/volumes/orientation.h"
#include "io/volumes/readers.h"
#include "io/volumes/spacing.h"

#include <map>
#include <vtkLogger.h>
#include <vtkMatrix4x4.h>
#include <vtkNIFTIImageHeader.h>
#include <vtkNIFTIImageReader.h>

namespace arenite {

Scan read_nifti(const Path& path, const ScanRequest& request, const Job& job) {
    using Header = vtkNIFTIImageHeader;
    static const std::map<int, const char*> types{
        {Header::TypeUInt8, "uint8"},     {Header::TypeInt8, "int8"},
        {Header::TypeUInt16, "uint16"},   {Header::TypeInt16, "int16"},
        {Header::TypeUInt32, "uint32"},   {Header::TypeInt32, "int32"},
        {Header::TypeUInt64, "uint64"},   {Header::TypeInt64, "int64"},
        {Header::TypeFloat32, "float32"}, {Header::TypeFloat64, "float64"}};
    static const std::map<int, double> metres{
        {Header::UnitsMeter, 1}, {Header::UnitsMM, 1e-3}, {Header::UnitsMicron, 1e-6}};
    open_input(path);
    vtkLogger::SetStderrVerbosity(vtkLogger::VERBOSITY_OFF);
    const vtkNew<vtkNIFTIImageReader> reader;
    if (reader->CanReadFile(path.c_str()) == 0) {
        throw InputError("{} is cut off, or is not a NIfTI file.", path);
    }
    reader->SetFileName(path.c_str());
    reader->UpdateInformation();
    Header& header = *reader->GetNIFTIHeader();
    bool one_channel = header.GetDim(0) >= 3 && types.contains(header.GetDataType());
    for (int axis = 4; axis <= std::min<Index>(header.GetDim(0), 7); ++axis) {
        one_channel = one_channel && header.GetDim(axis) == 1;
    }
    if (!one_channel) {
        throw InputError(
            "{} is no volume with one number for each voxel. Save one of its channels or times.",
            path);
    }
    const RawLayout layout{{header.GetDim(3), header.GetDim(2), header.GetDim(1)},
                           sample_type_named(types.at(header.GetDataType())),
                           reader->GetSwapBytes() != 0,
                           std::max<Index>(header.GetVoxOffset(), 0)};
    require_within_limits(layout.shape, text("{}", path));
    vtkMatrix4x4* turn =
        reader->GetSFormMatrix() != nullptr ? reader->GetSFormMatrix() : reader->GetQFormMatrix();
    std::vector<double> directions(turn != nullptr ? 9 : 0);
    for (int entry = 0; entry < std::ssize(directions); ++entry) {
        directions[entry] = turn->GetElement(entry % 3, entry / 3);
    }
    return read_upright(path, directions, request, [&](const ScanRequest& stored) {
        Scan scan = extension_of(path) == ".gz" ? read_deflated(path, 0, layout, stored.crop, job)
                                                : read_raw(path, layout, stored.crop, job);
        const auto unit = metres.find(header.GetXYZTUnits() & Header::UnitsSpace);
        set_spacing(scan, {header.GetPixDim(1), header.GetPixDim(2), header.GetPixDim(3)},
                    unit != metres.end() ? std::optional(unit->second) : std::nullopt);
        if (std::isnormal(header.GetSclSlope())) { // 0 and NaN say that there is no scale
            rescale(scan, header.GetSclSlope(), header.GetSclInter());
        }
        return scan;
    });
}

} // namespace arenite

#include "base/limits.h"
#include "io/volumes/orientation.h"
#include "io/volumes/readers.h"
#include "io/volumes/spacing.h"

#include <cmath>
#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcpixel.h>
#include <dcmtk/dcmdata/dcrledrg.h>
#include <dcmtk/dcmjpeg/djdecode.h>
#include <dcmtk/dcmjpls/djdecode.h>
#include <dcmtk/oflog/oflog.h>
#include <map>
#include <mutex>

namespace arenite {

namespace {

class DicomFile {
public:
    explicit DicomFile(const Path& path) : path_(path) {
        if (const OFCondition status = file_.loadFile(path.c_str()); status.bad()) {
            throw InputError("{} is cut off, damaged or no DICOM file ({}).", path, status.text());
        }
    }

    /// A file of many frames keeps these within sequences.
    std::string words(const DcmTagKey& tag) {
        OFString value;
        return file_.getDataset()->findAndGetOFStringArray(tag, value).good() ||
                       file_.getDataset()->findAndGetOFStringArray(tag, value, true).good()
                   ? value.c_str()
                   : "";
    }
    std::vector<double> numbers(const DcmTagKey& tag) {
        std::vector<double> found;
        for (const std::string value = words(tag);
             const std::string_view word : split_on_any(value, "\\ ")) {
            found.push_back(to_number(word).value_or(0));
        }
        return found;
    }
    double number(const DcmTagKey& tag, double otherwise = 0) {
        const std::vector<double> found = numbers(tag);
        return found.empty() ? otherwise : found.front();
    }
    Shape shape() {
        const auto side = [&](const DcmTagKey& tag) {
            return static_cast<Index>(std::clamp(number(tag, 1), 0.0, 1e9));
        };
        return {side(DCM_NumberOfFrames), side(DCM_Rows), side(DCM_Columns)};
    }

    /// Fills the slice `z` of `into` with a frame from `corner` on, in the scanner's units.
    void read(Point corner, Index z, Array3<float>& into) {
        const auto bytes = static_cast<int>(number(DCM_BitsAllocated)) / 8;
        const auto bits = static_cast<int>(number(DCM_BitsStored));
        DcmElement* element = nullptr;
        file_.getDataset()->findAndGetElement(DCM_PixelData, element);
        auto* pixels = dynamic_cast<DcmPixelData*>(element);
        if (pixels == nullptr || number(DCM_SamplesPerPixel, 1) != 1 || bytes < 1 || bytes > 2 ||
            bits < 1 || bits > 8 * bytes) {
            throw InputError("{} is no greyscale DICOM picture of 8 or 16 bits.", path_);
        }
        const Shape whole = shape();
        require_memory(static_cast<double>(whole.y * whole.x * bytes),
                       text("a frame of {}", path_));
        std::vector<std::uint8_t> frame((whole.y * whole.x * bytes + 1) / 2 * 2);
        Uint32 fragment = 0;
        OFString colours;
        if (const OFCondition status = pixels->getUncompressedFrame(
                file_.getDataset(), static_cast<Uint32>(corner.z), fragment, frame.data(),
                static_cast<Uint32>(frame.size()), colours);
            status.bad()) {
            throw InputError("The pixels of {} are damaged, or packed as JPEG 2000, which "
                             "`gdcmconv --raw` undoes ({}).",
                             path_, status.text());
        }
        const int sign = number(DCM_PixelRepresentation) == 1 ? 1 << (bits - 1) : 0;
        const double slope = number(DCM_RescaleSlope, 1);
        const double intercept = number(DCM_RescaleIntercept);
        for_each_point(Shape{1, into.shape().y, into.shape().x}, [&](Point at) {
            const std::uint8_t* own =
                &frame[((corner.y + at.y) * whole.x + corner.x + at.x) * bytes];
            const int stored = (own[0] | (bytes > 1 ? own[1] << 8 : 0)) & ((1 << bits) - 1);
            into.row(z, at.y)[at.x] =
                static_cast<float>(slope * ((stored ^ sign) - sign) + intercept);
        });
    }

private:
    Path path_;
    DcmFileFormat file_;
};

struct DicomSlice {
    Path path;
    /// Along the normal in mm, or else the slice's number.
    double place = 0;
    bool placed = false;
};

struct DicomSeries {
    std::vector<DicomSlice> slices;
    /// Of a row, a column and the normal.
    std::vector<double> directions;
};

DicomSeries choose_series(const Path& source, const std::vector<Path>& files,
                          const std::string& wanted) {
    std::map<std::string, DicomSeries> all;
    for (const Path& file : files) {
        DicomFile tags(file);
        if (tags.words(DCM_Rows).empty()) { // an index or a report
            continue;
        }
        DicomSeries& series = all[tags.words(DCM_SeriesInstanceUID)];
        const std::vector<double> at = tags.numbers(DCM_ImagePositionPatient);
        std::vector<double> axes = tags.numbers(DCM_ImageOrientationPatient);
        axes = axes.size() == 6 ? axes : std::vector<double>{1, 0, 0, 0, 1, 0};
        axes.insert(axes.end(),
                    {axes[1] * axes[5] - axes[2] * axes[4], axes[2] * axes[3] - axes[0] * axes[5],
                     axes[0] * axes[4] - axes[1] * axes[3]});
        series.directions = axes;
        series.slices.push_back({file,
                                 at.size() == 3
                                     ? at[0] * axes[6] + at[1] * axes[7] + at[2] * axes[8]
                                     : tags.number(DCM_InstanceNumber),
                                 at.size() == 3});
    }
    // A lone picture beside a series is a scout view.
    std::vector<std::string> names;
    for (const auto& [name, series] : all) {
        if (series.slices.size() > 1 || all.size() == 1) {
            names.push_back(name);
        }
    }
    DicomSeries series = std::move(all[choose_dataset(source, names, wanted)]);
    std::ranges::sort(series.slices, {}, &DicomSlice::place);
    return series;
}

/// Throws InputError unless the slices lie in even steps.
double step_of(const std::vector<DicomSlice>& slices) {
    std::vector<double> steps;
    for (std::size_t next = 1; next < slices.size(); ++next) {
        steps.push_back(slices[next].place - slices[next - 1].place);
    }
    std::vector<double> sorted = steps;
    std::ranges::sort(sorted);
    const double usual = sorted[(sorted.size() - 1) / 2];
    for (std::size_t step = 0; step < steps.size(); ++step) {
        if (usual <= 0 || std::abs(steps[step] / usual - 1) > 0.25) {
            throw InputError("A slice is missing or repeated between {} and {}: they are {:g} "
                             "apart, and most are {:g}.",
                             slices[step].path, slices[step + 1].path.filename(), steps[step],
                             usual);
        }
    }
    return (slices.back().place - slices.front().place) / static_cast<double>(steps.size());
}

Scan stack(const std::vector<DicomSlice>& slices, const std::optional<Box>& crop, const Job& job) {
    DicomFile first(slices.front().path);
    const bool lone = slices.size() == 1;
    const Shape frames = first.shape();
    const Shape whole{lone ? frames.z : std::ssize(slices), frames.y, frames.x};
    require_within_limits(whole, text("{}", slices.front().path));
    const double step = lone ? 0 : step_of(slices);
    Scan scan = allocate_scan({SampleKind::floating, 4}, whole, crop);
    if (const std::vector<double> yx = first.numbers(DCM_PixelSpacing); yx.size() == 2) {
        set_spacing(
            scan,
            {yx[1], yx[0],
             !lone && slices.front().placed
                 ? step
                 : first.number(DCM_SpacingBetweenSlices, first.number(DCM_SliceThickness))},
            1e-3);
    }
    auto& into = std::get<Array3<float>>(scan.samples);
    for (Index z = 0; z < into.shape().z; ++z) {
        job.report(z, into.shape().z);
        if (lone) {
            first.read(scan.origin + Point{z, 0, 0}, z, into);
            continue;
        }
        DicomFile slice(slices[scan.origin.z + z].path);
        if (slice.shape() != Shape{1, whole.y, whole.x}) {
            throw InputError("{} has {} pixels, unlike the other slices.",
                             slices[scan.origin.z + z].path, slice.shape());
        }
        slice.read({0, scan.origin.y, scan.origin.x}, z, into);
    }
    return scan;
}

} // namespace

bool is_dicom(const Path& path) {
    const std::string start = start_of(path, 132);
    return start.size() == 132 && start.ends_with("DICM");
}

Scan read_dicom(const Path& source, const std::vector<Path>& files, const ScanRequest& request,
                const Job& job) {
    static std::once_flag prepared;
    std::call_once(prepared, [] {
        OFLog::configure(OFLogger::OFF_LOG_LEVEL);
        DcmRLEDecoderRegistration::registerCodecs();
        DJDecoderRegistration::registerCodecs();
        DJLSDecoderRegistration::registerCodecs();
    });
    const DicomSeries series = choose_series(source, files, request.dataset);
    return read_upright(source, series.directions, request, [&](const ScanRequest& stored) {
        return stack(series.slices, stored.crop, job);
    });
}

} // namespace arenite

#include "io/volumes/vti.h"

#include "base/limits.h"
#include "base/units.h"
#include "io/volumes/orientation.h"
#include "io/volumes/spacing.h"

#include <cstring>
#include <vtkCallbackCommand.h>
#include <vtkCellData.h>
#include <vtkDataArraySelection.h>
#include <vtkExecutive.h>
#include <vtkImageData.h>
#include <vtkInformation.h>
#include <vtkLogger.h>
#include <vtkPointData.h>
#include <vtkStreamingDemandDrivenPipeline.h>
#include <vtkXMLImageDataReader.h>

namespace arenite {

namespace {

SampleType type_of(vtkDataArray& array) {
    const bool floating = array.GetDataType() == VTK_FLOAT || array.GetDataType() == VTK_DOUBLE;
    return {floating                     ? SampleKind::floating
            : array.GetDataTypeMin() < 0 ? SampleKind::signed_integer
                                         : SampleKind::unsigned_integer,
            array.GetDataTypeSize()};
}

class VtiReader {
public:
    explicit VtiReader(const Path& path) : path_(path) {
        open_input(path);
        vtkLogger::SetStderrVerbosity(vtkLogger::VERBOSITY_OFF);
        on_error_->SetClientData(&failed_);
        on_error_->SetCallback([](vtkObject*, unsigned long, void* failed, void*) {
            *static_cast<bool*>(failed) = true;
        });
        reader_->AddObserver(vtkCommand::ErrorEvent, on_error_);
        reader_->GetExecutive()->AddObserver(vtkCommand::ErrorEvent, on_error_);
        reader_->SetParserErrorObserver(on_error_);
        reader_->SetFileName(path.c_str());
        reader_->UpdateInformation();
        require(!failed_);
    }

    /// A vector for each stored axis, which VTK keeps as columns.
    [[nodiscard]] std::vector<double> directions() const {
        const double* matrix = reader_->GetOutputInformation(0)->Get(vtkDataObject::DIRECTION());
        std::vector<double> vectors(matrix != nullptr ? 9 : 0);
        for (std::size_t entry = 0; entry < vectors.size(); ++entry) {
            vectors[entry] = matrix[entry % 3 * 3 + entry / 3];
        }
        return vectors;
    }

    Scan read(const ScanRequest& request) {
        const std::string name = select_array(request.dataset);
        const bool on_cells = reader_->GetPointDataArraySelection()->ArrayExists(name.c_str()) == 0;
        std::array<int, 6> extent{};
        reader_->GetOutputInformation(0)->Get(vtkStreamingDemandDrivenPipeline::WHOLE_EXTENT(),
                                              extent.data());
        const Point first{extent[4], extent[2], extent[0]};
        const Point one{1, 1, 1};
        const Shape whole =
            Point{extent[5], extent[3], extent[1]} - first + (on_cells ? Point{} : one);
        require_within_limits(whole, text("{}", path_));

        // The first voxel tells the type, and so the memory that the rest will take, twice over.
        const auto load = [&](const Box& box) {
            const Point low = first + box.begin;
            const Point high = first + box.end - (on_cells ? Point{} : one);
            std::ranges::copy(std::array{low.x, high.x, low.y, high.y, low.z, high.z},
                              extent.begin());
            reader_->vtkAlgorithm::UpdateExtent(extent.data());
            vtkImageData* image = reader_->GetOutput();
            vtkDataArray* array = on_cells ? image->GetCellData()->GetArray(name.c_str())
                                           : image->GetPointData()->GetArray(name.c_str());
            require(!failed_ && array != nullptr &&
                    array->GetNumberOfValues() == count(box.shape()));
            return array;
        };
        Scan scan = allocate_scan(type_of(*load({{}, one})), whole, request.crop);
        const Index bytes = count(scan.shape()) * scan.type().bytes;
        require_memory(static_cast<double>(bytes), text("{}", path_));
        std::memcpy(scan.row(0, 0), load(scan.region())->GetVoidPointer(0), bytes);

        vtkImageData* image = reader_->GetOutput();
        vtkDataArray* label = image->GetFieldData()->GetArray("pore_label");
        if (label != nullptr && label->GetNumberOfValues() == 1) {
            scan.pore_label = label->GetComponent(0, 0);
        }
        const bool ours = image->GetFieldData()->HasArray("voxel_um") != 0;
        set_spacing(scan, {image->GetSpacing(), image->GetSpacing() + 3},
                    ours ? std::optional(units::micrometre) : std::nullopt);
        return scan;
    }

private:
    std::string select_array(const std::string& wanted) {
        const std::array selections{reader_->GetPointDataArraySelection(),
                                    reader_->GetCellDataArraySelection()};
        std::vector<std::string> names;
        for (vtkDataArraySelection* selection : selections) {
            for (int array = 0; array < selection->GetNumberOfArrays(); ++array) {
                names.emplace_back(selection->GetArrayName(array));
            }
            selection->DisableAllArrays();
        }
        std::string name = choose_dataset(path_, names, wanted);
        selections[selections[0]->ArrayExists(name.c_str()) != 0 ? 0 : 1]->EnableArray(
            name.c_str());
        return name;
    }

    void require(bool success) const {
        if (!success) {
            throw InputError(
                "{} is cut off, damaged, or not VTK image data with one number for each voxel.",
                path_);
        }
    }

    Path path_;
    bool failed_ = false;
    vtkNew<vtkCallbackCommand> on_error_;
    vtkNew<vtkXMLImageDataReader> reader_;
};

/// VTK's writer needs the whole volume at once.
class VtiSink final : public SlabSink {
public:
    explicit VtiSink(const Path& path) : file_(path) {}

    void begin(const VolumeHeader& header) override {
        const auto field = [](const char* name, double value) {
            return text(
                R"(<DataArray type="Float64" Name="{}" NumberOfTuples="1" format="ascii">{}</DataArray>)",
                name, value);
        };
        // VTK spells a string as the codes of its letters, up to a zero.
        std::string provenance;
        for (const char letter : header.provenance) {
            provenance += text("{} ", int{letter});
        }
        const auto& [z, y, x] = header.shape;
        const double side = header.voxel_m ? to_micrometres(*header.voxel_m) : 1;
        file_.append(text(R"(<?xml version="1.0"?>
<VTKFile type="ImageData" version="1.0" byte_order="LittleEndian" header_type="UInt64">
<ImageData WholeExtent="{0}" Origin="0 0 0" Spacing="{1} {1} {1}">
<FieldData>{2}{3}
<Array type="String" Name="provenance" NumberOfTuples="1" format="ascii">{4}0</Array></FieldData>
<Piece Extent="{0}"><PointData Scalars="pores">
<DataArray type="UInt8" Name="pores" format="appended" offset="0"/>
</PointData></Piece></ImageData>
<AppendedData encoding="raw">_)",
                          text("0 {} 0 {} 0 {}", x - 1, y - 1, z - 1), side, field("pore_label", 1),
                          header.voxel_m ? field("voxel_um", side) : "", provenance));
        file_.append(bytes_of(std::array{count(header.shape)}));
    }
    void append(std::span<const std::uint8_t> slices) override { file_.append(bytes_of(slices)); }
    void finish() override {
        file_.append("\n</AppendedData></VTKFile>\n");
        file_.commit();
    }

private:
    AtomicFile file_;
};

} // namespace

Scan read_vti(const Path& path, const ScanRequest& request, const Job& job) {
    job.report(0.0);
    VtiReader reader(path);
    return read_upright(path, reader.directions(), request,
                        [&](const ScanRequest& stored) { return reader.read(stored); });
}

std::unique_ptr<SlabSink> vti_sink(const Path& path) {
    return std::make_unique<VtiSink>(path);
}

} // namespace arenite

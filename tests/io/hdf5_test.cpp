#include "io/volumes/volume_files.h"
#include "support/rocks.h"
#include "support/testing.h"

#include <hdf5.h>

using namespace arenite;
using namespace arenite::testing;

namespace {

/// Writes chunked datasets with HDF5 alone. Only those of side 4 get their voxels.
void write_datasets(const Path& path, const std::vector<const char*>& names, hsize_t side) {
    const hid_t file = H5Fcreate(path.c_str(), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT);
    const hid_t space = H5Screate_simple(3, std::array{side, side, side}.data(), nullptr);
    const hid_t creation = H5Pcreate(H5P_DATASET_CREATE);
    H5Pset_chunk(creation, 3, std::array<hsize_t, 3>{2, 2, 2}.data());
    for (const char* name : names) {
        const hid_t data =
            H5Dcreate2(file, name, H5T_STD_I16BE, space, H5P_DEFAULT, creation, H5P_DEFAULT);
        if (side == 4) {
            H5Dwrite(data, H5T_NATIVE_INT16, H5S_ALL, H5S_ALL, H5P_DEFAULT,
                     std::array<std::int16_t, 64>{1}.data());
        }
        H5Dclose(data);
    }
    H5Pclose(creation);
    H5Sclose(space);
    H5Fclose(file);
}

class Hdf5Test : public QObject {
    Q_OBJECT

    Scratch scratch_;
    Path path_ = scratch_ / "rock.h5";

private Q_SLOTS:
    void an_export_keeps_voxels_size_and_label_and_is_compressed() {
        const PoreMask pores = sphere_pack({150, 70, 33}, 9, 0.2, 1);
        write_volume(pores, {pores.shape(), 5.345e-6, "{}"}, *volume_sink(path_));
        QCOMPARE_LT(static_cast<Index>(std::filesystem::file_size(path_)), pores.size() / 5);
        const Scan scan = read_scan(path_);
        QCOMPARE(select_pores(scan, {1}), pores);
        VERIFY_CLOSE(voxel_size(scan).value_or(0), 5.345e-6, 1e-12);
        QCOMPARE(scan.pore_label, 1);
        const Box crop{{3, 5, 7}, {140, 69, 8}};
        QCOMPARE(select_pores(read_scan(path_, {crop}), {1}), pores.crop(crop));
    }

    void other_files_are_read_or_refused_with_the_cause() {
        write_datasets(path_, {"scan"}, 4);
        QCOMPARE(read_scan(path_).shape(), (Shape{4, 4, 4}));
        QVERIFY(!voxel_size(read_scan(path_)) && !read_scan(path_).pore_label);
        write_datasets(path_, {"grey", "labels"}, 4);
        VERIFY_REFUSED("grey, labels", read_scan(path_));
        write_datasets(path_, {"empty"}, 6);
        VERIFY_REFUSED("never written", read_scan(path_));
        write_datasets(path_, {"huge"}, 20000);
        VERIFY_REFUSED("limit", read_scan(path_));
        write_file(path_, content_of(path_).substr(0, 500));
        VERIFY_REFUSED("cut off", read_scan(path_));
    }

    void an_unfinished_file_leaves_nothing() {
        const Scratch folder;
        volume_sink(folder / "rock.h5")->begin({{64, 64, 64}});
        QCOMPARE(folder.files(), 0);
    }
};

} // namespace

QTEST_APPLESS_MAIN(Hdf5Test)
#include "hdf5_test.moc"

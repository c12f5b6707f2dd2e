add_library(arenite_io STATIC
    hdf5_volume.cpp html.cpp tables.cpp tiff_file.cpp tiff_reader.cpp tiff_writer.cpp volume_files.cpp)
target_link_libraries(arenite_io PUBLIC arenite_base PRIVATE HDF5::HDF5 TIFF::TIFF)

add_library(arenite_io STATIC tables.cpp tiff_file.cpp tiff_reader.cpp tiff_writer.cpp volume_files.cpp)
target_link_libraries(arenite_io PUBLIC arenite_base PRIVATE TIFF::TIFF)

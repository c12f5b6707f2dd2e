arenite_library(io)
target_link_libraries(arenite_io PUBLIC arenite_base
    PRIVATE hdf5::hdf5 hdf5::hdf5_hl PNG::PNG TIFF::TIFF VTK::IOImage VTK::IOXML ZLIB::ZLIB
        pugixml::pugixml TBB::tbb ${format_libraries})

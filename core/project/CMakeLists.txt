arenite_library(project JOINED)
target_link_libraries(arenite_project PUBLIC arenite_study PRIVATE hdf5::hdf5 ZLIB::ZLIB)

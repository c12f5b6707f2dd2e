add_library(arenite_project STATIC
    autosave.cpp export.cpp file_kind.cpp import.cpp item_groups.cpp lineage.cpp packed_rock.cpp
    project.cpp project_file.cpp scan_sample.cpp)
target_link_libraries(arenite_project PUBLIC arenite_generator arenite_io arenite_morphology
    PRIVATE hdf5::hdf5 ZLIB::ZLIB)

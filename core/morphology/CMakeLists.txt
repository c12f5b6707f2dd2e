add_library(arenite_morphology STATIC
    chords.cpp filters.cpp plug.cpp
    connectivity.cpp distance_map.cpp minkowski.cpp segmentation.cpp two_point.cpp)
target_link_libraries(arenite_morphology PUBLIC arenite_base TBB::tbb)

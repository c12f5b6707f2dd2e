#pragma once

#include "io/hdf5.h"
#include "project/project.h"

namespace arenite {

/// h5py gives a str only for text of variable length, which HDF5 keeps in a heap with no checksum.
/// Damage there can even hang it, so each text has a copy of fixed length, which is what is read.
void write_text(hid_t object, const char* name, const std::string& words);
std::string read_text(hid_t object, const char* name);

/// An item as a group of a project's file. Volumes stay in `file`. These throw hdf5::Failure.
void write_item(hid_t group, const Item& item);
Item read_item(hid_t group, ItemKind kind, const std::string& id,
               const std::shared_ptr<const platform::OpenFile>& file, const Job& job);

} // namespace arenite

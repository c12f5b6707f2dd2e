#include "fuzz/parsers.h"

#include "base/errors.h"
#include "base/npy.h"
#include "generator/safetensors.h"
#include "io/logs/log_files.h"
#include "io/logs/tops_file.h"
#include "io/tables/grid_files.h"
#include "io/tables/kr_file.h"
#include "io/tables/mercury_file.h"
#include "io/tables/saturation_tables.h"
#include "io/volumes/metaimage.h"
#include "io/volumes/nrrd.h"
#include "io/volumes/readers.h"
#include "io/volumes/slices.h"
#include "io/volumes/tiff.h"
#include "well/conditioning.h"
#include "well/grid_edits.h"

namespace arenite::testing {

namespace {

using namespace std::string_literals;

void require(bool holds) {
    if (!holds) {
        throw std::logic_error("A parser broke an invariant.");
    }
}

Path saved(const std::string& bytes, const Path& path) {
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

void check(const Scan& scan) {
    require(scan.shape() == scan.whole && count(scan.whole) > 0);
}

void check(LogTable table) {
    const WellLog log = to_well_log(std::move(table)).log;
    require(!log.depth_m.empty() &&
            std::ranges::adjacent_find(log.depth_m, std::greater_equal()) == log.depth_m.end());
    for (const LogCurve& curve : log.curves) {
        require(curve.values.size() == log.depth_m.size());
    }
    condition(log, {});
}

std::string npy(const std::string& dictionary) {
    return "\x93NUMPY\x01\x00"s + static_cast<char>(dictionary.size()) + '\0' + dictionary +
           std::string(16, 1);
}

std::string safetensors(const std::string& header) {
    return static_cast<char>(header.size()) + std::string(7, 0) + header + std::string(8, 1);
}

/// One page of 2 × 2 bytes at the offset 8, with the bytes as its description.
std::string described_tiff(const std::string& description) {
    const auto number = [](std::size_t value, int bytes) {
        std::string little(bytes, '\0');
        std::ranges::generate(little,
                              [&] { return static_cast<char>(std::exchange(value, value >> 8U)); });
        return little;
    };
    const std::string words = description + "\0\0\0\0\0"s;
    std::string file = "II*\0"s + number(12 + words.size(), 4) + "\1\0\1\0"s + words + number(7, 2);
    for (const auto& [tag, value] :
         {std::pair(256, 2), {257, 2}, {258, 8}, {262, 1}, {270, 12}, {273, 8}, {279, 4}}) {
        file += number(tag, 2) + number(tag == 270 ? 2 : 4, 2) +
                number(tag == 270 ? words.size() : 1, 4) + number(value, 4);
    }
    return file + number(0, 4);
}

std::vector<Parser> vendor_parsers() {
    const std::string amira =
        "# Avizo BINARY-LITTLE-ENDIAN 2.1\ndefine Lattice 2 2 2\nParameters {\nUnits { Coordinates "
        "\"um\" }\nBoundingBox 0 3 0 3 0 3,\nCoordType \"uniform\"\n}\nLattice { byte Labels } @1";
    return {
        {"amira",
         {amira + "\n@1\n12345678\n", amira + "(HxByteRLE,7)\n@1\n\4a\x84wxyz\n"},
         [](const std::string& bytes, const Path& folder) {
             check(read_amira(saved(bytes, folder / "a.am"), {}, {}));
         }},
        {"vgi",
         {"[file1]\nSkipHeader = 0\nFileFormat = raw\nSize = 2 2 1\nName = a.vol\nDatatype = "
          "unsigned integer\nBitsPerElement = 16\nresolution = 2 2 2\nunit = um\n"},
         [](const std::string& bytes, const Path& folder) {
             saved("12345678", folder / "a.vol");
             check(read_vgi(saved(bytes, folder / "a.vgi"), {}, {}));
         }},
        {"raw",
         {std::string(4096, 1) + std::string(4096, 2)},
         [](const std::string& bytes, const Path& folder) {
             const SampleType type =
                 sample_type_named(sample_type_names.at(bytes.size() % sample_type_names.size()));
             const Index rows = std::ssize(bytes) / 64 / type.bytes;
             check(read_headerless(saved(bytes, folder / "a.raw"),
                                   {.raw = RawLayout{{rows, 8, 8},
                                                     type,
                                                     false,
                                                     std::ssize(bytes) - rows * 64 * type.bytes}},
                                   {}));
         }},
        {"tiff",
         {"ImageJ=1\nimages=1\nunit=um\nzunit=nm\nspacing=5\n", R"({"shape": [1, 2, 2]})",
          R"(<OME xmlns="openmicroscopy.org"><Pixels SizeZ="1" SizeC="1" PhysicalSizeX="4" PhysicalSizeY="4"/></OME>)"},
         [](const std::string& bytes, const Path& folder) {
             check(read_tiff(saved(described_tiff(bytes), folder / "a.tif")));
         }}};
}

std::vector<Parser> text_parsers() {
    const std::string curves = "~C\nDEPT.F : depth\nPHIT.% : porosity\nGR.API : gamma\n";
    return {
        {"las",
         {"~V\nVERS. 2.0 :\nWRAP. NO :\n~W\nSTRT.F 10 :\nNULL. -999.25 :\nWELL. A : name\n" +
              curves + "~A\n10 20 30\n11 -999.25-4\n12 22 32\n",
          "~V\nVERS. 1.2 :\nWRAP. YES :\n~W\nWELL. WELL : A\n" + curves +
              "~A\n12\n20 30\n11\n21\n31\n",
          "~Version\nVERS. 3.0 :\nDLM. COMMA :\n~Log_Definition\nDEPT.M : {F}\nRHOB.K/M3 :\nNOTE. "
          ": {S}\n~Log_Data | Log_Definition\n1,2400,\"a, b\"\n2,2300,c\n"},
         [](const std::string& bytes, const Path&) { check(parse_las(bytes)); }},
        {"csv",
         {"Well A\nDepth;Porosity\nm;%\n\n1,5;20,1\n2,5;-999\n",
          "\"depth (ft)\",PHIE [v/v]\r\n3,0.2\r\n2,0.1\r\n",
          "Well,TVD (ft KB),Log depth (m),Por\nA,1,2,18%\nA,2,3,<1\nMean,,,9\n",
          "z,y,x,porosity\n0,0,0,0.2\n0,0,1,0.3\n", "0.1\t20%\n0,3\t1\n"},
         [](const std::string& bytes, const Path&) {
             if (bytes.starts_with('z')) {
                 require_valid(parse_grid_csv(bytes));
             } else if (bytes.starts_with('0')) {
                 require_valid(parse_cells(bytes));
             } else {
                 check(parse_log_csv(bytes));
             }
         }},
        {"mercury",
         {"InjPress,SHG\n(psia),(fraction)\n29,0\n45,0.04\n900,0.8\n30,0.5\n",
          "Sw (%);Pc (bar)\n100;0,1\n20;3\n"},
         [](const std::string& bytes, const Path&) {
             const MercuryCurve curve = parse_mercury(bytes);
             require(curve.pressure_Pa.size() >= 2 && std::ranges::is_sorted(curve.pressure_Pa) &&
                     std::ranges::min(curve.wetting_saturation) >= 0 &&
                     std::ranges::max(curve.wetting_saturation) <= 1);
         }},
        {"kr",
         {"Sw,krw,kro\n0.2,0,0.8\n0.6,0.1,0.05\n",
          "phase;cycle;Sg (%);kr\nwater;both;30;0,1\ngas;imbibition;40;0,2\n"},
         [](const std::string& bytes, const Path&) {
             for (const KrPoint& point : parse_kr(bytes, Process::drainage)) {
                 require(point.sw >= 0 && point.sw <= 1 && point.kr >= 0);
             }
         }},
        {"tops",
         {"UTSIRA FM,846\nSKADE FM,1313\n", "Well,Unit,Top,Bottom\nA,Chalk,10,20\nB,Sand,5,8\n"},
         [](const std::string& bytes, const Path&) {
             const std::vector<FormationTop> tops = parse_tops(bytes, "m", "A");
             require(!tops.empty() && std::ranges::is_sorted(tops, {}, &FormationTop::top_m));
         }},
        {"deck",
         {"-- a comment\nSGOF\n0 0 1 0\n0.5 0.2 0.1 0.1\n0.9 1 0 1\n/\nSWFN\n0.1 0 1\n1 1 0\n/\n"},
         [](const std::string& bytes, const Path&) { check_tables(bytes); }}};
}

} // namespace

std::vector<Parser> all_parsers() {
    std::vector<Parser> parsers = text_parsers();
    std::ranges::move(vendor_parsers(), std::back_inserter(parsers));
    parsers.insert(
        parsers.end(),
        {{"npy",
          {npy("{'descr': '<u2', 'fortran_order': False, 'shape': (2, 2, 2), }\n"),
           npy("{'descr': '>f4', 'fortran_order': True, 'shape': (1, 2, 2), }\n")},
          [](const std::string& bytes, const Path& folder) {
              check(read_npy(saved(bytes, folder / "a.npy")));
          }},
         {"header",
          {"NDims = 3\nDimSize = 2 2 1\nElementSpacing = 2 2 2\nCompressedData = "
           "False\nElementType = MET_USHORT\nElementDataFile = LOCAL\n12345678",
           "NRRD0004\ntype: uchar\ndimension: 3\nsizes: 2 2 2\nencoding: raw\nspace directions: "
           "(2,0,0) (0,2,0) (0,0,2)\nspace units: \"um\" \"um\" \"um\"\n\n12345678",
           "NRRD0004\ntype: uchar\ndimension: 3\nsizes: 1 1 1\nencoding: gzip\n\n\x78\x9c\x63\x04\x00\x00\x02\x00\x02"s},
          [](const std::string& bytes, const Path& folder) {
              check(bytes.starts_with("NRRD") ? read_nrrd(saved(bytes, folder / "a.nrrd"))
                                              : read_metaimage(saved(bytes, folder / "a.mha")));
          }},
         {"bmp",
          {"BM\x46\0\0\0\0\0\0\0\x3e\0\0\0\x28\0\0\0\3\0\0\0\2\0\0\0\1\0\1\0"s +
           std::string(32, 0) + "\xa0\0\0\0\x40\0\0\0"s},
          [](const std::string& bytes, const Path& folder) {
              check(read_bmp(saved(bytes, folder / "a.bmp")));
          }},
         {"safetensors",
          {safetensors(
              R"({"__metadata__":{"a":"b"},"w":{"dtype":"F32","shape":[1,2],"data_offsets":[0,8]}})")},
          [](const std::string& bytes, const Path&) {
              std::istringstream stream(bytes);
              for (const auto& [key, tensor] : read_safetensors(stream, "input").tensors) {
                  require(tensor.values.size() * sizeof(float) <= bytes.size());
              }
          }}});
    return parsers;
}

} // namespace arenite::testing

#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

/// For the source files of core/io alone, as nlohmann/json is slow to compile.
namespace terrain {

using JsonOut = nlohmann::ordered_json;

/// Throws FileError, which starts with `source` and names the line.
nlohmann::json parse_json(std::string_view text, std::string_view source);

/// A whole number is written without ".0".
JsonOut json_number(double value);
std::string on_one_line(const JsonOut& value);
/// Indented, but with each list of points and each small record on one line.
std::string indented(const JsonOut& value);

}  // namespace terrain

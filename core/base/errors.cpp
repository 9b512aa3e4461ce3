#include "core/base/errors.h"

#include <fmt/format.h>

namespace terrain {

void refuse_as_too_large(std::string_view source, std::size_t most_bytes) {
  throw FileError(fmt::format("{}: it is too large. The limit is {} MB.", source, most_bytes / 1024 / 1024));
}

void refuse_as_too_deep(std::string_view source) {
  throw FileError(fmt::format("{}: it is nested too deeply. The limit is {} levels.", source, limits::kNesting));
}

}  // namespace terrain

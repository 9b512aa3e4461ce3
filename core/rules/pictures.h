#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/rules/rule_tables.h"

/// The groups of pictures in resources/pictures.toml.
namespace terrain {

/// "houses", "walls" and so on.
std::string_view group_of(const PieceType& type);

/// True for a piece that people live in, as they do not in a dock or a ruin.
bool is_dwelling(const PieceType& type);

/// The most alike first.
enum class Likeness : std::uint8_t { SameGroup, SameFamily, Unlike, BuiltAndNot };
Likeness likeness_of(const PieceType& one, const PieceType& other);

/// The kind that has the piece which is most like this one.
const TerrainKind& nearest_kind(const PieceType& type, const RuleTables& rules);

/// How players may draw a piece.
enum class Drawn : std::uint8_t { Never, AsLine, AsArea };
Drawn how_drawn(const PieceType& type);

/// All the words that a search finds it by, in lower case.
std::string search_words_of(const PieceType& type);

/// The piece of the catalogue that these words and this size suit best. There is none where no word suits any.
const PieceType* picture_called(std::string_view words, Point size);
/// The piece of the catalogue that a row is drawn as, where it counts as `kind`. The row's own kind chooses the
/// pictures, and its name and proportions choose among them.
const PieceType& picture_for(const CollectionRow& piece, const TerrainKind& kind, const RuleTables& rules);

/// The piece of the catalogue with this id or name, or null.
const PieceType* picture_named(std::string_view text);
/// Its name, or its id where another picture has that name. It reads back as this picture.
std::string picture_words(const PieceType& picture);

}  // namespace terrain

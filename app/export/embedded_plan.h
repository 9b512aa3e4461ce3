#pragma once

#include <QByteArray>
#include <QImage>
#include <optional>
#include <string_view>
#include "core/base/limits.h"
#include "core/plan/plan.h"

/// An exported PNG or SVG carries its saved plan, in Base64 so that no program that handles the picture alters it.
namespace terrain {

void put_plan_in(QImage& image, const Plan& plan);
void put_plan_in(QByteArray& svg, const Plan& plan);

/// An SVG's plan lies before its drawing, so this much of a file's start is enough for the largest.
inline constexpr qsizetype kPictureStart = limits::kTextBytes * 3 / 2;

/// A PNG that another program has saved may have its plan at the very end. This is enough for the largest, unpacked.
inline constexpr qsizetype kLongestPng = qsizetype{512} * 1024 * 1024;

/// There is no result for bytes that are not a picture with a plan. Throws FileError, which starts with `source`.
std::optional<Plan> plan_in(const QByteArray& picture, std::string_view source);

}  // namespace terrain

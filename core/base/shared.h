#pragma once

#include <memory>
#include <utility>

namespace terrain {

/// A value that never changes, so that copies can share it. It keeps a long undo history small.
template <typename Value>
class Shared {
 public:
  Shared() : value_(std::make_shared<const Value>()) {}
  explicit Shared(const Value& value) : value_(std::make_shared<const Value>(value)) {}
  explicit Shared(Value&& value) : value_(std::make_shared<const Value>(std::move(value))) {}

  const Value& operator*() const { return *value_; }
  const Value* operator->() const { return value_.get(); }

  friend bool operator==(const Shared& a, const Shared& b) { return a.value_ == b.value_ || *a == *b; }

 private:
  std::shared_ptr<const Value> value_;
};

}  // namespace terrain

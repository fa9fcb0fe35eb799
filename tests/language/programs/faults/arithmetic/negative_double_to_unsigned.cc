int main() {
  double left = -1;
  unsigned x = static_cast<unsigned>(left);  // stops: conversion
  return x > 0;
}

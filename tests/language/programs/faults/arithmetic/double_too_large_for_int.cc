int main() {
  double far = 3e9;
  int x = far;  // stops: conversion
  return x;
}

int w = 1;
int area(int w, int h = w);  // stops: compile

int main() {}

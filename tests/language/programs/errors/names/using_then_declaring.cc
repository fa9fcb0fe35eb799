namespace a {
void fire();
}
using a::fire;
void fire();  // stops: compile

int main() {}

/** Safe to run twice, as the migration runs again whenever its Job changes. */
export const SCHEMA = `
create schema if not exists api;

create table if not exists api.products (
  id integer primary key,
  name text not null,
  cents integer not null check (cents >= 0)
);
insert into api.products values (1, 'Shuttle', 1800), (2, 'Heddle', 2400), (3, 'Bobbin', 350)
  on conflict do nothing;

create table if not exists api.reservations (
  product integer not null references api.products,
  made timestamptz not null default now()
);

create or replace view api.about as select current_setting('app.settings.release', true) as release;

do $$ begin
  create role visitor nologin;
exception when duplicate_object then null;
end $$;
grant usage on schema api to visitor;
grant select on api.products, api.about to visitor;
grant insert (product) on api.reservations to visitor;

-- Pods of the API that are already running read the schema again.
notify pgrst, 'reload schema';
`;

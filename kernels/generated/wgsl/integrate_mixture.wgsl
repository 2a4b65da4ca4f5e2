@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(27) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(29) var<storage, read_write> impulse_sums_: array<atomic<i32>>;
@group(0) @binding(31) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(32) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(38) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(39) var<storage, read> density_state_: array<vec2u>;
@group(0) @binding(40) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(41) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(42) var<storage, read> wall_particles_: array<u32>;
@group(0) @binding(44) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(45) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(46) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(47) var<storage, read_write> near_colliders_: array<u32>;
@group(0) @binding(48) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(49) var<storage, read_write> motion_next_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var local1: array<u32, 8>;
	var stack: array<u32, 41>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[25u].x;
		var v8 = u32();
		var v9 = u32();
		var v10 = true;
		if (v7 != 0u) {
			var v11 = u32();
			var v12 = u32();
			var v13 = true;
			if (v6 >= v7) {
				let v14 = (v6 - v7);
				let v15 = signature_[22u].x;
				let v16 = u32(atomicLoad(&state_[v15 * 4u]));
				var v17 = 4294967295u;
				if (v14 < v16) {
					let v18 = signature_[20u].z;
					let v19 = v18 + v14;
					let v20 = nearest_walls_[v19];
					let v21 = bitcast<f32>(v20.x);
					let v22 = bitcast<f32>(v20.y);
					let v23 = bitcast<f32>(v20.z);
					v17 = select(4294967295u, v14, ((((v21 * v21) + (v22 * v22)) + (v23 * v23)) == 0f));
				}
				v11 = v17;
				v12 = v15;
				v13 = false;
			}
			var v24 = v11;
			var v25 = v12;
			if v13 {
				let v26 = signature_[22u].x;
				let v27 = u32(atomicLoad(&state_[v26 * 4u + 8u]));
				var v28 = 4294967295u;
				if (v6 < v27) {
					let v29 = signature_[21u].x;
					let v30 = v29 * 4u + v6;
					let v31 = wall_particles_[v30];
					v28 = v31;
				}
				v24 = v28;
				v25 = v26;
			}
			v8 = v24;
			v9 = v25;
			v10 = false;
		}
		var v32 = v9;
		var v33 = v8;
		if v10 {
			let v34 = signature_[22u].x;
			v32 = v34;
			v33 = v6;
		}
		let v35 = u32(atomicLoad(&state_[v32 * 4u]));
		if (v33 < v35) {
			let v36 = bitcast<f32>(signature_[0u].z);
			let v37 = (v36 * 2f);
			let v38 = (1f / v37);
			let v39 = (v38 * 0.43478262f);
			let v40 = bitcast<f32>(signature_[17u].z);
			let v41 = signature_[19u].x;
			let v42 = v41 + v33;
			let v43 = pressure_point_[v42];
			let v44 = bitcast<f32>(v43.x);
			let v45 = bitcast<f32>(v43.y);
			let v46 = bitcast<f32>(v43.z);
			let v47 = bitcast<f32>(v43.w);
			let v48 = (v47 * min(max(((v47 * 4f) + 3f), 0f), 1f));
			let v49 = signature_[24u].x;
			let v50 = v49 + v33;
			let v51 = motion_[v50];
			let v52 = bitcast<f32>(v51.x);
			let v53 = bitcast<f32>(v51.y);
			let v54 = bitcast<f32>(v51.z);
			let v55 = signature_[9u].z;
			let v56 = v55 + ((v51.w >> 24u) & 15u) * 5u;
			let v57 = signature_[19u].z;
			let v58 = v57 * 2u + v33;
			let v59 = density_state_[v58];
			let v60 = bitcast<f32>(v59.y);
			let v61 = max(bitcast<f32>(v59.x), 1f);
			let v62 = (1f / (v61 * v61));
			let v63 = signature_[21u].z;
			let v64 = (signature_[21u].w == 0u);
			let v65 = select(0f, v62, v64);
			let v66 = (v38 * v38);
			let v67 = (v66 * (v66 * (v65 * 3.2258065f)));
			let v68 = (v37 * (v40 * 0.02f));
			let v69 = (v62 * 1e+01f);
			let v70 = (v66 * 0.05230768f);
			let v71 = signature_[16u].x;
			let v72 = v71 * 4u + v33;
			let v73 = neighbor_count_[v72];
			let v74 = signature_[15u].z;
			var v75 = 0f;
			var v76 = 0f;
			var v77 = 0f;
			var v78 = 0f;
			var v79 = 0f;
			var v80 = 0f;
			var v81 = 0f;
			var v82 = 0f;
			var v83 = 0f;
			var v84 = 0f;
			if ((v73 + 1u) >= 2u) {
				let v85 = v74 + v33;
				let v86 = neighbors_[v85 * 4u + 3u];
				let v87 = neighbors_[v85 * 4u + 2u];
				let v88 = neighbors_[v85 * 4u + 1u];
				let v89 = neighbors_[v85 * 4u];
				let v90 = signature_[17u].x;
				let v91 = (v37 * (v37 * 1e-06f));
				let v92 = (bitcast<f32>(materials_[v56].y) + 1e-20f);
				let v93 = ((v36 * 0.1f) / bitcast<f32>(signature_[1u].x));
				let v94 = (v38 * 0.0073862663f);
				var v95 = v86;
				var v96 = v87;
				var v97 = v88;
				var v98 = v89;
				var v99 = 0u;
				var v100 = 0f;
				var v101 = 0f;
				var v102 = 0f;
				var v103 = 0f;
				var v104 = 0f;
				var v105 = 0f;
				var v106 = 0f;
				var v107 = 0f;
				var v108 = 0f;
				var v109 = 0f;
				var v110 = f32();
				var v111 = f32();
				var v112 = f32();
				var v113 = f32();
				var v114 = f32();
				var v115 = f32();
				var v116 = f32();
				var v117 = f32();
				var v118 = f32();
				var v119 = f32();
				loop {
					let v120 = v95;
					let v121 = v96;
					let v122 = v97;
					let v123 = v98;
					let v124 = v99;
					let v125 = v100;
					let v126 = v101;
					let v127 = v102;
					let v128 = v103;
					let v129 = v104;
					let v130 = v105;
					let v131 = v106;
					let v132 = v107;
					let v133 = v108;
					let v134 = v109;
					let v135 = (v124 + 4u);
					let v136 = (v135 < v73);
					let v137 = (!v136);
					var v138 = v123;
					var v139 = v122;
					var v140 = v121;
					var v141 = v120;
					if v136 {
						let v142 = v85 + (((v124 >> 2u) + 1u) * v90);
						let v143 = neighbors_[v142 * 4u];
						let v144 = neighbors_[v142 * 4u + 1u];
						let v145 = neighbors_[v142 * 4u + 2u];
						let v146 = neighbors_[v142 * 4u + 3u];
						v138 = v143;
						v139 = v144;
						v140 = v145;
						v141 = v146;
					}
					let v147 = v41 + v123;
					let v148 = pressure_point_[v147];
					let v149 = bitcast<f32>(v148.w);
					let v150 = (bitcast<f32>(v148.x) - v44);
					let v151 = (bitcast<f32>(v148.y) - v45);
					let v152 = (bitcast<f32>(v148.z) - v46);
					let v153 = (v91 + (((v150 * v150) + (v151 * v151)) + (v152 * v152)));
					let v154 = inverseSqrt(v153);
					let v155 = max((1f - (v39 * (v154 * v153))), 0f);
					let v156 = (1f - (v155 * 2f));
					let v157 = ((v156 * ((v156 * ((v156 * ((v156 * ((v156 * ((v156 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v158 = ((v155 * v155) * v157);
					let v159 = v49 + v123;
					let v160 = motion_[v159];
					let v161 = v55 + ((v160.w >> 24u) & 15u) * 5u;
					let v162 = (bitcast<f32>(materials_[v161].x) * v158);
					let v163 = (v149 * min(max(((v149 * 4f) + 3f), 0f), 1f));
					let v164 = (v163 * v158);
					let v165 = (bitcast<f32>(v160.x) - v52);
					let v166 = (bitcast<f32>(v160.y) - v53);
					let v167 = (bitcast<f32>(v160.z) - v54);
					let v168 = (2f / (v92 + bitcast<f32>(materials_[v161].y)));
					let v169 = min(v149, v47);
					let v170 = ((v169 * min(max(((v169 * 4f) + 3f), 0f), 1f)) - v169);
					let v171 = (v94 * (min(sqrt((((v165 * v165) + (v166 * v166)) + (v167 * v167))), v93) * (v170 * v158)));
					let v172 = max((1f - ((v66 * v153) * 0.20661156f)), 0f);
					let v173 = (v172 * v172);
					let v174 = (((v173 * v173) * (v67 * v168)) + (v154 * (v154 * (((min(max((min(v163, v48) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v170 * 1e+06f)), 0f) * (v70 * max((v68 - (v69 * v168)), 0f)))) * v158))));
					let v175 = ((((v150 * v165) + (v151 * v166)) + (v152 * v167)) * v174);
					let v176 = v41 + v122;
					let v177 = pressure_point_[v176];
					let v178 = bitcast<f32>(v177.w);
					let v179 = (bitcast<f32>(v177.x) - v44);
					let v180 = (bitcast<f32>(v177.y) - v45);
					let v181 = (bitcast<f32>(v177.z) - v46);
					let v182 = (v91 + (((v179 * v179) + (v180 * v180)) + (v181 * v181)));
					let v183 = inverseSqrt(v182);
					let v184 = max((1f - (v39 * (v183 * v182))), 0f);
					let v185 = (1f - (v184 * 2f));
					let v186 = ((v185 * ((v185 * ((v185 * ((v185 * ((v185 * ((v185 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v187 = ((v184 * v184) * v186);
					let v188 = v49 + v122;
					let v189 = motion_[v188];
					let v190 = v55 + ((v189.w >> 24u) & 15u) * 5u;
					let v191 = (bitcast<f32>(materials_[v190].x) * v187);
					let v192 = (v178 * min(max(((v178 * 4f) + 3f), 0f), 1f));
					let v193 = (v192 * v187);
					let v194 = (bitcast<f32>(v189.x) - v52);
					let v195 = (bitcast<f32>(v189.y) - v53);
					let v196 = (bitcast<f32>(v189.z) - v54);
					let v197 = (2f / (v92 + bitcast<f32>(materials_[v190].y)));
					let v198 = min(v178, v47);
					let v199 = ((v198 * min(max(((v198 * 4f) + 3f), 0f), 1f)) - v198);
					let v200 = (v94 * (min(sqrt((((v194 * v194) + (v195 * v195)) + (v196 * v196))), v93) * (v199 * v187)));
					let v201 = max((1f - ((v66 * v182) * 0.20661156f)), 0f);
					let v202 = (v201 * v201);
					let v203 = (((v202 * v202) * (v67 * v197)) + (v183 * (v183 * (((min(max((min(v192, v48) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v199 * 1e+06f)), 0f) * (v70 * max((v68 - (v69 * v197)), 0f)))) * v187))));
					let v204 = ((((v179 * v194) + (v180 * v195)) + (v181 * v196)) * v203);
					let v205 = v41 + v121;
					let v206 = pressure_point_[v205];
					let v207 = bitcast<f32>(v206.w);
					let v208 = (bitcast<f32>(v206.x) - v44);
					let v209 = (bitcast<f32>(v206.y) - v45);
					let v210 = (bitcast<f32>(v206.z) - v46);
					let v211 = (v91 + (((v208 * v208) + (v209 * v209)) + (v210 * v210)));
					let v212 = inverseSqrt(v211);
					let v213 = max((1f - (v39 * (v212 * v211))), 0f);
					let v214 = (1f - (v213 * 2f));
					let v215 = ((v214 * ((v214 * ((v214 * ((v214 * ((v214 * ((v214 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v216 = ((v213 * v213) * v215);
					let v217 = v49 + v121;
					let v218 = motion_[v217];
					let v219 = v55 + ((v218.w >> 24u) & 15u) * 5u;
					let v220 = (bitcast<f32>(materials_[v219].x) * v216);
					let v221 = (v207 * min(max(((v207 * 4f) + 3f), 0f), 1f));
					let v222 = (v221 * v216);
					let v223 = (bitcast<f32>(v218.x) - v52);
					let v224 = (bitcast<f32>(v218.y) - v53);
					let v225 = (bitcast<f32>(v218.z) - v54);
					let v226 = (2f / (v92 + bitcast<f32>(materials_[v219].y)));
					let v227 = min(v207, v47);
					let v228 = ((v227 * min(max(((v227 * 4f) + 3f), 0f), 1f)) - v227);
					let v229 = (v94 * (min(sqrt((((v223 * v223) + (v224 * v224)) + (v225 * v225))), v93) * (v228 * v216)));
					let v230 = max((1f - ((v66 * v211) * 0.20661156f)), 0f);
					let v231 = (v230 * v230);
					let v232 = (((v231 * v231) * (v67 * v226)) + (v212 * (v212 * (((min(max((min(v221, v48) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v228 * 1e+06f)), 0f) * (v70 * max((v68 - (v69 * v226)), 0f)))) * v216))));
					let v233 = ((((v208 * v223) + (v209 * v224)) + (v210 * v225)) * v232);
					let v234 = v41 + v120;
					let v235 = pressure_point_[v234];
					let v236 = bitcast<f32>(v235.w);
					let v237 = (bitcast<f32>(v235.x) - v44);
					let v238 = (bitcast<f32>(v235.y) - v45);
					let v239 = (bitcast<f32>(v235.z) - v46);
					let v240 = (v91 + (((v237 * v237) + (v238 * v238)) + (v239 * v239)));
					let v241 = inverseSqrt(v240);
					let v242 = max((1f - (v39 * (v241 * v240))), 0f);
					let v243 = (1f - (v242 * 2f));
					let v244 = ((v243 * ((v243 * ((v243 * ((v243 * ((v243 * ((v243 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v245 = ((v242 * v242) * v244);
					let v246 = v49 + v120;
					let v247 = motion_[v246];
					let v248 = v55 + ((v247.w >> 24u) & 15u) * 5u;
					let v249 = (bitcast<f32>(materials_[v248].x) * v245);
					let v250 = ((((v125 + (v150 * v162)) + (v179 * v191)) + (v208 * v220)) + (v237 * v249));
					let v251 = ((((v126 + (v151 * v162)) + (v180 * v191)) + (v209 * v220)) + (v238 * v249));
					let v252 = ((((v127 + (v152 * v162)) + (v181 * v191)) + (v210 * v220)) + (v239 * v249));
					let v253 = (v236 * min(max(((v236 * 4f) + 3f), 0f), 1f));
					let v254 = (v253 * v245);
					let v255 = ((((v128 + (v150 * v164)) + (v179 * v193)) + (v208 * v222)) + (v237 * v254));
					let v256 = ((((v129 + (v151 * v164)) + (v180 * v193)) + (v209 * v222)) + (v238 * v254));
					let v257 = ((((v130 + (v152 * v164)) + (v181 * v193)) + (v210 * v222)) + (v239 * v254));
					let v258 = ((((v131 + (min((v163 - v149), 1f) * v158)) + (min((v192 - v178), 1f) * v187)) + (min((v221 - v207), 1f) * v216)) + (min((v253 - v236), 1f) * v245));
					let v259 = (bitcast<f32>(v247.x) - v52);
					let v260 = (bitcast<f32>(v247.y) - v53);
					let v261 = (bitcast<f32>(v247.z) - v54);
					let v262 = (2f / (v92 + bitcast<f32>(materials_[v248].y)));
					let v263 = min(v236, v47);
					let v264 = ((v263 * min(max(((v263 * 4f) + 3f), 0f), 1f)) - v263);
					let v265 = (v94 * (min(sqrt((((v259 * v259) + (v260 * v260)) + (v261 * v261))), v93) * (v264 * v245)));
					let v266 = max((1f - ((v66 * v240) * 0.20661156f)), 0f);
					let v267 = (v266 * v266);
					let v268 = (((v267 * v267) * (v67 * v262)) + (v241 * (v241 * (((min(max((min(v253, v48) * (-2e+03f)), 0f), 7f) + 1f) * (max((1f - (v264 * 1e+06f)), 0f) * (v70 * max((v68 - (v69 * v262)), 0f)))) * v245))));
					let v269 = ((((v237 * v259) + (v238 * v260)) + (v239 * v261)) * v268);
					let v270 = ((((((((v132 + (v165 * v171)) + (v150 * v175)) + (v194 * v200)) + (v179 * v204)) + (v223 * v229)) + (v208 * v233)) + (v259 * v265)) + (v237 * v269));
					let v271 = ((((((((v133 + (v166 * v171)) + (v151 * v175)) + (v195 * v200)) + (v180 * v204)) + (v224 * v229)) + (v209 * v233)) + (v260 * v265)) + (v238 * v269));
					let v272 = ((((((((v134 + (v167 * v171)) + (v152 * v175)) + (v196 * v200)) + (v181 * v204)) + (v225 * v229)) + (v210 * v233)) + (v261 * v265)) + (v239 * v269));
					if v137 {
						v110 = v250;
						v111 = v251;
						v112 = v252;
						v113 = v255;
						v114 = v256;
						v115 = v257;
						v116 = v258;
						v117 = v270;
						v118 = v271;
						v119 = v272;
						break;
					}
					else {
						v95 = v141;
						v96 = v140;
						v97 = v139;
						v98 = v138;
						v99 = v135;
						v100 = v250;
						v101 = v251;
						v102 = v252;
						v103 = v255;
						v104 = v256;
						v105 = v257;
						v106 = v258;
						v107 = v270;
						v108 = v271;
						v109 = v272;
						continue;
					}
				}
				v75 = v110;
				v76 = v111;
				v77 = v112;
				v78 = v113;
				v79 = v114;
				v80 = v115;
				v81 = (v116 * 0.062696576f);
				v82 = v117;
				v83 = v118;
				v84 = v119;
			}
			let v273 = (1f / bitcast<f32>(materials_[v56 + 1u].x));
			let v274 = (v38 * 0.05230768f);
			let v275 = (v274 * v75);
			let v276 = (v274 * v76);
			let v277 = (v274 * v77);
			let v278 = (v274 * bitcast<f32>(materials_[v56].x));
			let v279 = ((v48 * v275) + (v78 * v278));
			let v280 = ((v48 * v276) + (v79 * v278));
			let v281 = ((v48 * v277) + (v80 * v278));
			let v282 = (min(v48, v60) - (abs((v48 - v60)) * 0.7f));
			var v283 = 0f;
			if ((v51.w & 1073741824u) != 0u) {
				let v284 = bitcast<f32>(signature_[1u].z);
				let v285 = bitcast<f32>(signature_[1u].w);
				let v286 = bitcast<f32>(signature_[2u].x);
				let v287 = min(max((min((v60 * (-1.5f)), 0.008f) - v60), 0f), min((min(((v36 * 4e+02f) * sqrt((((v284 * v284) + (v285 * v285)) + (v286 * v286)))), 101f) / (v40 * v40)), 0.07f));
				v283 = v287;
			}
			let v288 = (v282 * min(max((2f - v81), 0f), 1f));
			let v289 = (materials_[v56 + 4u].x != 0u);
			let v290 = (!v289);
			let v291 = (v36 * 3.2f);
			let v292 = (signature_[8u].x != 0u);
			var v293 = 0f;
			var v294 = 0f;
			var v295 = 0f;
			var v296 = 0f;
			var v297 = 0f;
			var v298 = 0f;
			var v299 = 0f;
			var v300 = 0f;
			var v301 = 0f;
			var v302 = 0f;
			var v303 = 0f;
			var v304 = 0f;
			var v305 = 0u;
			if v292 {
				let v306 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
				let v307 = bitcast<f32>(signature_[6u].x);
				let v308 = bitcast<f32>(signature_[6u].y);
				let v309 = bitcast<f32>(signature_[6u].z);
				let v310 = (((v307 * v307) + (v308 * v308)) + (v309 * v309));
				var v311 = f32();
				var v312 = f32();
				var v313 = f32();
				var v314 = f32();
				var v315 = f32();
				var v316 = f32();
				var v317 = f32();
				var v318 = f32();
				var v319 = f32();
				var v320 = true;
				if (!((abs(v306) * v310) < 1e-20f)) {
					let v321 = sqrt(v310);
					let v322 = (v321 * (-v306));
					let v323 = (1f / v321);
					let v324 = (v307 * v323);
					let v325 = (v308 * v323);
					let v326 = (v309 * v323);
					let v327 = (abs(v322) < 0.03f);
					var v328 = f32();
					var v329 = true;
					if (!v327) {
						v328 = sin(v322);
						v329 = false;
					}
					var v330 = v328;
					if v329 {
						v330 = (v322 * (1f - ((v322 * v322) / 6f)));
					}
					let v331 = select((1f - cos(v322)), (v322 * (v330 * 0.5f)), v327);
					let v332 = bitcast<f32>(signature_[2u].y);
					let v333 = bitcast<f32>(signature_[2u].z);
					let v334 = bitcast<f32>(signature_[2u].w);
					let v335 = ((v325 * v334) - (v326 * v333));
					let v336 = ((v326 * v332) - (v324 * v334));
					let v337 = ((v324 * v333) - (v325 * v332));
					let v338 = bitcast<f32>(signature_[3u].x);
					let v339 = bitcast<f32>(signature_[3u].y);
					let v340 = bitcast<f32>(signature_[3u].z);
					let v341 = ((v325 * v340) - (v326 * v339));
					let v342 = ((v326 * v338) - (v324 * v340));
					let v343 = ((v324 * v339) - (v325 * v338));
					let v344 = bitcast<f32>(signature_[3u].w);
					let v345 = bitcast<f32>(signature_[4u].x);
					let v346 = bitcast<f32>(signature_[4u].y);
					let v347 = ((v325 * v346) - (v326 * v345));
					let v348 = ((v326 * v344) - (v324 * v346));
					let v349 = ((v324 * v345) - (v325 * v344));
					v311 = ((v346 + (v330 * v349)) + (v331 * ((v324 * v348) - (v325 * v347))));
					v312 = ((v345 + (v330 * v348)) + (v331 * ((v326 * v347) - (v324 * v349))));
					v313 = ((v344 + (v330 * v347)) + (v331 * ((v325 * v349) - (v326 * v348))));
					v314 = ((v340 + (v330 * v343)) + (v331 * ((v324 * v342) - (v325 * v341))));
					v315 = ((v339 + (v330 * v342)) + (v331 * ((v326 * v341) - (v324 * v343))));
					v316 = ((v338 + (v330 * v341)) + (v331 * ((v325 * v343) - (v326 * v342))));
					v317 = ((v332 + (v330 * v335)) + (v331 * ((v325 * v337) - (v326 * v336))));
					v318 = ((v333 + (v330 * v336)) + (v331 * ((v326 * v335) - (v324 * v337))));
					v319 = ((v334 + (v330 * v337)) + (v331 * ((v324 * v336) - (v325 * v335))));
					v320 = false;
				}
				var v350 = v319;
				var v351 = v318;
				var v352 = v317;
				var v353 = v316;
				var v354 = v315;
				var v355 = v314;
				var v356 = v313;
				var v357 = v312;
				var v358 = v311;
				if v320 {
					v350 = bitcast<f32>(signature_[2u].w);
					v351 = bitcast<f32>(signature_[2u].z);
					v352 = bitcast<f32>(signature_[2u].y);
					v353 = bitcast<f32>(signature_[3u].x);
					v354 = bitcast<f32>(signature_[3u].y);
					v355 = bitcast<f32>(signature_[3u].z);
					v356 = bitcast<f32>(signature_[3u].w);
					v357 = bitcast<f32>(signature_[4u].x);
					v358 = bitcast<f32>(signature_[4u].y);
				}
				let v359 = (v44 - (bitcast<f32>(signature_[4u].z) - (v306 * bitcast<f32>(signature_[5u].y))));
				let v360 = (v45 - (bitcast<f32>(signature_[4u].w) - (v306 * bitcast<f32>(signature_[5u].z))));
				let v361 = (v46 - (bitcast<f32>(signature_[5u].x) - (v306 * bitcast<f32>(signature_[5u].w))));
				let v362 = (((v352 * v359) + (v351 * v360)) + (v350 * v361));
				let v363 = (((v353 * v359) + (v354 * v360)) + (v355 * v361));
				let v364 = (((v356 * v359) + (v357 * v360)) + (v358 * v361));
				let v365 = (bitcast<f32>(signature_[6u].w) - v291);
				let v366 = (bitcast<f32>(signature_[7u].x) - v291);
				let v367 = (bitcast<f32>(signature_[7u].y) - v291);
				let v368 = ((((select(0u, 2u, (v363 > v366)) | u32((v363 < (-v366)))) << 2u) | (select(0u, 2u, (v362 > v365)) | u32((v362 < (-v365))))) | ((select(0u, 2u, (v364 > v367)) | u32((v364 < (-v367)))) << 4u));
				v293 = v352;
				v294 = v351;
				v295 = v350;
				v296 = v353;
				v297 = v354;
				v298 = v355;
				v299 = v356;
				v300 = v357;
				v301 = v358;
				v302 = v362;
				v303 = v363;
				v304 = v364;
				v305 = v368;
			}
			let v369 = signature_[23u].x;
			let v370 = (signature_[23u].y != 0u);
			var v371 = 0u;
			var v372 = 0u;
			var v373 = 0u;
			if v370 {
				let v374 = v369 * 2u + v33;
				let v375 = signature_[20u].x;
				let v376 = v375 + v33 * 2u;
				let v377 = nearby_[v374];
				v371 = v377.x;
				v372 = signature_[17u].x;
				v373 = v376;
			}
			var v378 = f32();
			var v379 = f32();
			var v380 = f32();
			var v381 = f32();
			var v382 = true;
			if v290 {
				let v383 = bitcast<f32>(signature_[1u].x);
				v378 = (bitcast<f32>(signature_[2u].x) * v383);
				v379 = (bitcast<f32>(signature_[1u].w) * v383);
				v380 = (bitcast<f32>(signature_[1u].z) * v383);
				v381 = v383;
				v382 = false;
			}
			var v384 = v381;
			var v385 = v380;
			var v386 = v379;
			var v387 = v378;
			if v382 {
				v384 = bitcast<f32>(signature_[1u].x);
				v385 = 0f;
				v386 = 0f;
				v387 = 0f;
			}
			let v388 = (v273 * (bitcast<f32>(signature_[18u].y) * v384));
			let v389 = (v385 + (v82 * v388));
			let v390 = (v386 + (v83 * v388));
			let v391 = (v387 + (v84 * v388));
			var v392 = f32();
			var v393 = f32();
			var v394 = f32();
			var v395 = true;
			if ((v371 | v305) != 0u) {
				var v396 = 0u;
				if (v305 != 0u) {
					let v397 = bitcast<f32>(signature_[6u].w);
					let v398 = bitcast<f32>(signature_[7u].x);
					let v399 = bitcast<f32>(signature_[7u].y);
					var v400 = v305;
					var v401 = 0u;
					var v402 = u32();
					loop {
						let v403 = v400;
						let v404 = v401;
						let v405 = countTrailingZeros(v403);
						let v406 = select(0f, 1f, (v405 < 2u));
						let v407 = select(0f, 1f, ((v405 & 30u) == 2u));
						let v408 = select(0f, 1f, (v405 > 3u));
						let v409 = ((v405 & 1u) == 0u);
						let v410 = select((-v408), v408, v409);
						let v411 = select((-v407), v407, v409);
						let v412 = select((-v406), v406, v409);
						let v413 = (((v399 * v408) + ((v397 * v406) + (v398 * v407))) + ((v304 * v410) + ((v302 * v412) + (v303 * v411))));
						let v414 = ((v299 * v410) + ((v293 * v412) + (v296 * v411)));
						let v415 = ((v300 * v410) + ((v294 * v412) + (v297 * v411)));
						let v416 = ((v301 * v410) + ((v295 * v412) + (v298 * v411)));
						var v417 = 0u;
						if (v404 != 0u) {
							var v418 = v404;
							var v419 = u32();
							loop {
								let v420 = v418;
								let v421 = (v420 + 4294967295u);
								let v422 = v421 * 2u;
								let v423 = stack[v422 * 4u + 4u];
								var v424 = v420;
								var v425 = true;
								if (bitcast<f32>(v423) > v413) {
									if (v420 < 5u) {
										let v426 = v420 * 2u;
										let v427 = stack[v422 * 4u + 1u];
										let v428 = stack[v422 * 4u + 2u];
										let v429 = stack[v422 * 4u + 3u];
										let v430 = stack[v422 * 4u + 4u];
										let v431 = stack[v422 * 4u + 5u];
										let v432 = stack[v422 * 4u + 6u];
										let v433 = stack[v422 * 4u + 7u];
										let v434 = stack[v422 * 4u + 8u];
										stack[v426 * 4u + 1u] = v427;
										stack[v426 * 4u + 2u] = v428;
										stack[v426 * 4u + 3u] = v429;
										stack[v426 * 4u + 4u] = v430;
										stack[v426 * 4u + 5u] = v431;
										stack[v426 * 4u + 6u] = v432;
										stack[v426 * 4u + 7u] = v433;
										stack[v426 * 4u + 8u] = v434;
									}
									v424 = 0u;
									v425 = (v421 == 0u);
								}
								if v425 {
									v419 = v424;
									break;
								}
								else {
									v418 = v421;
									continue;
								}
							}
							v417 = v419;
						}
						if (v417 < 5u) {
							let v435 = v417 * 2u;
							stack[v435 * 4u + 1u] = bitcast<u32>(v414);
							stack[v435 * 4u + 2u] = bitcast<u32>(v415);
							stack[v435 * 4u + 3u] = bitcast<u32>(v416);
							stack[v435 * 4u + 4u] = bitcast<u32>(v413);
							stack[v435 * 4u + 5u] = 1065353216u;
							stack[v435 * 4u + 6u] = 4294967295u;
							let v436 = stack[v435 * 4u + 7u];
							stack[v435 * 4u + 7u] = ((v436 & ~(255u << 0u)) | (u32(0u) << 0u));
							let v437 = stack[v435 * 4u + 7u];
							stack[v435 * 4u + 7u] = ((v437 & ~(255u << 8u)) | (u32(0u) << 8u));
							stack[v435 * 4u + 8u] = 2137108966u;
						}
						let v438 = (min(v404, 4u) + 1u);
						let v439 = ((v403 + 4294967295u) & v403);
						if (v439 == 0u) {
							v402 = v438;
							break;
						}
						else {
							v400 = v439;
							v401 = v438;
							continue;
						}
					}
					v396 = v402;
				}
				let v440 = (v371 == 0u);
				var v441 = v396;
				if (!v440) {
					let v442 = (v371 != 1u);
					let v443 = signature_[12u].z;
					var v444 = 0u;
					var v445 = v396;
					var v446 = u32();
					loop {
						let v447 = v444;
						let v448 = v445;
						let v449 = v373 + (v447 * v372) * 2u;
						let v450 = contacts_[v449];
						let v451 = bitcast<f32>(v450.x);
						let v452 = bitcast<f32>(v450.y);
						let v453 = bitcast<f32>(v450.z);
						let v454 = bitcast<f32>(v450.w);
						let v455 = contacts_[v449 + 1u];
						let v456 = bitcast<f32>(v455.x);
						let v457 = bitcast<f32>(v455.y);
						let v458 = bitcast<f32>(v455.z);
						var v459 = 0f;
						if v442 {
							let v460 = v443 + v455.w * 25u;
							let v461 = colliders_[v460 + 24u];
							v459 = ((bitcast<f32>(v461.y) + bitcast<f32>(v461.z)) + bitcast<f32>(v461.w));
						}
						let v462 = (((v456 * v456) + (v457 * v457)) + (v458 * v458));
						let v463 = (((v451 * v456) + (v452 * v457)) + (v453 * v458));
						let v464 = select(3e+38f, v459, (v459 > 0f));
						let v465 = u32((v462 > 0f));
						let v466 = u32(((v463 < 0f) & ((v463 * v463) > (v462 * 0.85f))));
						var v467 = 0u;
						if (v448 != 0u) {
							var v468 = v448;
							var v469 = u32();
							loop {
								let v470 = v468;
								let v471 = (v470 + 4294967295u);
								let v472 = v471 * 2u;
								let v473 = stack[v472 * 4u + 4u];
								var v474 = v470;
								var v475 = true;
								if (bitcast<f32>(v473) > v454) {
									if (v470 < 5u) {
										let v476 = v470 * 2u;
										let v477 = stack[v472 * 4u + 1u];
										let v478 = stack[v472 * 4u + 2u];
										let v479 = stack[v472 * 4u + 3u];
										let v480 = stack[v472 * 4u + 4u];
										let v481 = stack[v472 * 4u + 5u];
										let v482 = stack[v472 * 4u + 6u];
										let v483 = stack[v472 * 4u + 7u];
										let v484 = stack[v472 * 4u + 8u];
										stack[v476 * 4u + 1u] = v477;
										stack[v476 * 4u + 2u] = v478;
										stack[v476 * 4u + 3u] = v479;
										stack[v476 * 4u + 4u] = v480;
										stack[v476 * 4u + 5u] = v481;
										stack[v476 * 4u + 6u] = v482;
										stack[v476 * 4u + 7u] = v483;
										stack[v476 * 4u + 8u] = v484;
									}
									v474 = 0u;
									v475 = (v471 == 0u);
								}
								if v475 {
									v469 = v474;
									break;
								}
								else {
									v468 = v471;
									continue;
								}
							}
							v467 = v469;
						}
						if (v467 < 5u) {
							let v485 = v467 * 2u;
							stack[v485 * 4u + 1u] = bitcast<u32>(v451);
							stack[v485 * 4u + 2u] = bitcast<u32>(v452);
							stack[v485 * 4u + 3u] = bitcast<u32>(v453);
							stack[v485 * 4u + 4u] = bitcast<u32>(v454);
							stack[v485 * 4u + 5u] = 1065353216u;
							stack[v485 * 4u + 6u] = v455.w;
							let v486 = stack[v485 * 4u + 7u];
							stack[v485 * 4u + 7u] = ((v486 & ~(255u << 0u)) | (u32(v465) << 0u));
							let v487 = stack[v485 * 4u + 7u];
							stack[v485 * 4u + 7u] = ((v487 & ~(255u << 8u)) | (u32(v466) << 8u));
							stack[v485 * 4u + 8u] = bitcast<u32>(v464);
						}
						let v488 = (min(v448, 4u) + 1u);
						let v489 = (v447 + 1u);
						if (v489 == v371) {
							v446 = v488;
							break;
						}
						else {
							v444 = v489;
							v445 = v488;
							continue;
						}
					}
					v441 = v446;
				}
				stack[0u] = v441;
				if (v441 > 1u) {
					var v490 = 1u;
					loop {
						let v491 = v490;
						let v492 = v491 * 2u;
						let v493 = stack[v492 * 4u + 5u];
						let v494 = stack[v492 * 4u + 1u];
						let v495 = bitcast<f32>(v494);
						let v496 = stack[v492 * 4u + 2u];
						let v497 = bitcast<f32>(v496);
						let v498 = stack[v492 * 4u + 3u];
						let v499 = bitcast<f32>(v498);
						var v500 = bitcast<f32>(v493);
						var v501 = 0u;
						var v502 = f32();
						loop {
							let v503 = v500;
							let v504 = v501;
							let v505 = v504 * 2u;
							let v506 = stack[v505 * 4u + 1u];
							let v507 = stack[v505 * 4u + 2u];
							let v508 = stack[v505 * 4u + 3u];
							let v509 = (v503 * (1f - min(max((((((v495 * bitcast<f32>(v506)) + (v497 * bitcast<f32>(v507))) + (v499 * bitcast<f32>(v508))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v510 = (v504 + 1u);
							if (v510 == v491) {
								v502 = v509;
								break;
							}
							else {
								v500 = v509;
								v501 = v510;
								continue;
							}
						}
						stack[v492 * 4u + 5u] = bitcast<u32>(v502);
						let v511 = (v491 + 1u);
						if (v511 == v441) {
							break;
						}
						else {
							v490 = v511;
							continue;
						}
					}
				}
				let v512 = (v65 * bitcast<f32>(materials_[v56 + 1u].y));
				let v513 = (0.02615384f / v36);
				let v514 = (v40 * v40);
				let v515 = ((v514 * v384) / (v37 * bitcast<f32>(materials_[v56 + 1u].x)));
				let v516 = motion_[v50];
				var v517 = v277;
				var v518 = v276;
				var v519 = v275;
				var v520 = v281;
				var v521 = v280;
				var v522 = v279;
				var v523 = v441;
				if ((v516.w & 268435456u) != 0u) {
					var v524 = 0u;
					var v525 = 0u;
					var v526 = 0u;
					if v370 {
						let v527 = v369 * 2u + v33;
						let v528 = signature_[20u].x;
						let v529 = v528 + v33 * 2u;
						let v530 = nearby_[v527];
						v524 = v530.x;
						v525 = signature_[17u].x;
						v526 = v529;
					}
					let v531 = (v36 * 4.6f);
					let v532 = neighbor_count_[v72];
					var v533 = v277;
					var v534 = v276;
					var v535 = v275;
					var v536 = v281;
					var v537 = v280;
					var v538 = v279;
					var v539 = v441;
					if ((v532 + 4294967295u) < 4294967294u) {
						let v540 = (v524 != 0u);
						let v541 = signature_[17u].x;
						let v542 = signature_[20u].x;
						let v543 = signature_[12u].z;
						let v544 = signature_[14u].z;
						let v545 = v74 + v33;
						var v546 = 0u;
						var v547 = v277;
						var v548 = v276;
						var v549 = v275;
						var v550 = v281;
						var v551 = v280;
						var v552 = v279;
						var v553 = f32();
						var v554 = f32();
						var v555 = f32();
						var v556 = f32();
						var v557 = f32();
						var v558 = f32();
						loop {
							let v559 = v546;
							let v560 = v547;
							let v561 = v548;
							let v562 = v549;
							let v563 = v550;
							let v564 = v551;
							let v565 = v552;
							let v566 = v545 + ((v559 >> 2u) * v541);
							let v567 = v566 * 4u + (v559 & 3u);
							let v568 = neighbors_[v567];
							let v569 = v41 + v568;
							let v570 = pressure_point_[v569];
							let v571 = (bitcast<f32>(v570.x) - v44);
							let v572 = (bitcast<f32>(v570.y) - v45);
							let v573 = (bitcast<f32>(v570.z) - v46);
							var v574 = 0u;
							var v575 = 0u;
							var v576 = 0u;
							if v370 {
								let v577 = v369 * 2u + v568;
								let v578 = v542 + v568 * 2u;
								let v579 = nearby_[v577];
								v574 = v579.x;
								v575 = v541;
								v576 = v578;
							}
							var v580 = 1f;
							var v581 = 0f;
							var v582 = 0f;
							var v583 = 0f;
							var v584 = 0f;
							var v585 = 0f;
							var v586 = 0f;
							var v587 = 0u;
							var v588 = 0f;
							var v589 = 0f;
							var v590 = 0f;
							if v540 {
								let v591 = (v574 != 0u);
								var v592 = 0u;
								var v593 = 1f;
								var v594 = 0f;
								var v595 = 0f;
								var v596 = 0f;
								var v597 = 0f;
								var v598 = 0f;
								var v599 = 0f;
								var v600 = 0u;
								var v601 = 0f;
								var v602 = 0f;
								var v603 = 0f;
								var v604 = f32();
								var v605 = f32();
								var v606 = f32();
								var v607 = u32();
								var v608 = f32();
								var v609 = f32();
								var v610 = f32();
								var v611 = f32();
								var v612 = f32();
								var v613 = f32();
								var v614 = f32();
								loop {
									let v615 = v592;
									let v616 = v593;
									let v617 = v594;
									let v618 = v595;
									let v619 = v596;
									let v620 = v597;
									let v621 = v598;
									let v622 = v599;
									let v623 = v600;
									let v624 = v601;
									let v625 = v602;
									let v626 = v603;
									let v627 = v526 + (v615 * v525) * 2u;
									let v628 = contacts_[v627];
									let v629 = bitcast<f32>(v628.x);
									let v630 = bitcast<f32>(v628.y);
									let v631 = bitcast<f32>(v628.z);
									let v632 = bitcast<f32>(v628.w);
									let v633 = contacts_[v627 + 1u];
									let v634 = bitcast<f32>(v633.x);
									let v635 = bitcast<f32>(v633.y);
									let v636 = bitcast<f32>(v633.z);
									var v637 = v626;
									var v638 = v625;
									var v639 = v624;
									var v640 = v623;
									var v641 = v622;
									var v642 = v621;
									var v643 = v620;
									var v644 = v619;
									var v645 = v618;
									var v646 = v617;
									var v647 = v616;
									if v591 {
										var v648 = 0u;
										var v649 = v616;
										var v650 = v617;
										var v651 = v618;
										var v652 = v619;
										var v653 = v620;
										var v654 = v621;
										var v655 = v622;
										var v656 = v623;
										var v657 = v624;
										var v658 = v625;
										var v659 = v626;
										var v660 = f32();
										var v661 = f32();
										var v662 = f32();
										var v663 = u32();
										var v664 = f32();
										var v665 = f32();
										var v666 = f32();
										var v667 = f32();
										var v668 = f32();
										var v669 = f32();
										var v670 = f32();
										loop {
											let v671 = v648;
											let v672 = v649;
											let v673 = v650;
											let v674 = v651;
											let v675 = v652;
											let v676 = v653;
											let v677 = v654;
											let v678 = v655;
											let v679 = v656;
											let v680 = v657;
											let v681 = v658;
											let v682 = v659;
											let v683 = v576 + (v671 * v575) * 2u;
											let v684 = contacts_[v683];
											let v685 = bitcast<f32>(v684.x);
											let v686 = bitcast<f32>(v684.y);
											let v687 = bitcast<f32>(v684.z);
											let v688 = bitcast<f32>(v684.w);
											let v689 = (((v629 * v685) + (v630 * v686)) + (v631 * v687));
											var v690 = v682;
											var v691 = v681;
											var v692 = v680;
											var v693 = v679;
											var v694 = v678;
											var v695 = v677;
											var v696 = v676;
											var v697 = v675;
											var v698 = v674;
											var v699 = v673;
											var v700 = v672;
											if ((!(((v632 + v688) + (((v571 * (v629 - v685)) + (v572 * (v630 - v686))) + (v573 * (v631 - v687)))) >= 0f)) & (!(min(v632, v688) <= 0f))) {
												let v701 = contacts_[v683 + 1u];
												var v702 = v672;
												var v703 = v673;
												var v704 = v674;
												var v705 = v675;
												var v706 = v676;
												var v707 = v677;
												var v708 = v678;
												var v709 = v679;
												var v710 = v680;
												var v711 = v681;
												var v712 = v682;
												if ((v633.w == v701.w) & (v689 < v672)) {
													v702 = v689;
													v703 = v629;
													v704 = v630;
													v705 = v631;
													v706 = v634;
													v707 = v635;
													v708 = v636;
													v709 = v633.w;
													v710 = v685;
													v711 = v686;
													v712 = v687;
												}
												v690 = v712;
												v691 = v711;
												v692 = v710;
												v693 = v709;
												v694 = v708;
												v695 = v707;
												v696 = v706;
												v697 = v705;
												v698 = v704;
												v699 = v703;
												v700 = v702;
											}
											let v713 = (v671 + 1u);
											if (v713 == v574) {
												v660 = v690;
												v661 = v691;
												v662 = v692;
												v663 = v693;
												v664 = v694;
												v665 = v695;
												v666 = v696;
												v667 = v697;
												v668 = v698;
												v669 = v699;
												v670 = v700;
												break;
											}
											else {
												v648 = v713;
												v649 = v700;
												v650 = v699;
												v651 = v698;
												v652 = v697;
												v653 = v696;
												v654 = v695;
												v655 = v694;
												v656 = v693;
												v657 = v692;
												v658 = v691;
												v659 = v690;
												continue;
											}
										}
										v637 = v660;
										v638 = v661;
										v639 = v662;
										v640 = v663;
										v641 = v664;
										v642 = v665;
										v643 = v666;
										v644 = v667;
										v645 = v668;
										v646 = v669;
										v647 = v670;
									}
									let v714 = (v615 + 1u);
									if (v714 == v524) {
										v604 = v637;
										v605 = v638;
										v606 = v639;
										v607 = v640;
										v608 = v641;
										v609 = v642;
										v610 = v643;
										v611 = v644;
										v612 = v645;
										v613 = v646;
										v614 = v647;
										break;
									}
									else {
										v592 = v714;
										v593 = v647;
										v594 = v646;
										v595 = v645;
										v596 = v644;
										v597 = v643;
										v598 = v642;
										v599 = v641;
										v600 = v640;
										v601 = v639;
										v602 = v638;
										v603 = v637;
										continue;
									}
								}
								v580 = v614;
								v581 = v613;
								v582 = v612;
								v583 = v611;
								v584 = v610;
								v585 = v609;
								v586 = v608;
								v587 = v607;
								v588 = v606;
								v589 = v605;
								v590 = v604;
							}
							var v715 = v565;
							var v716 = v564;
							var v717 = v563;
							var v718 = v562;
							var v719 = v561;
							var v720 = v560;
							if (!(v580 >= (-0.05f))) {
								let v721 = min(max((((-0.05f) - v580) * 1.6666667f), 0f), 1f);
								let v722 = max((1f - (sqrt((((v571 * v571) + (v572 * v572)) + (v573 * v573))) / v531)), 0f);
								let v723 = (v588 - (v581 * v580));
								let v724 = (v589 - (v582 * v580));
								let v725 = (v590 - (v583 * v580));
								let v726 = ((v586 * v583) + ((v585 * v582) + (v584 * v581)));
								let v727 = ((v586 * v725) + ((v584 * v723) + (v585 * v724)));
								let v728 = (v726 * v726);
								let v729 = (1f - (v722 * 2f));
								let v730 = (v722 * v722);
								let v731 = ((v729 * ((v729 * ((v729 * ((v729 * ((v729 * ((v729 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
								let v732 = ((v729 * ((v729 * ((v729 * ((v729 * ((v729 * ((v729 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
								let v733 = ((v730 * v732) * ((v721 * v721) * (-(3f - (v721 * 2f)))));
								let v734 = (v531 * (v531 * (((v722 * v730) * ((v729 * v731) + 1.4623327f)) * (((v721 * 6f) * (1f - v721)) * 1.6666667f))));
								let v735 = (((v723 * v728) + (v584 * v727)) * v734);
								let v736 = (((v724 * v728) + (v585 * v727)) * v734);
								let v737 = (((v725 * v728) + (v586 * v727)) * v734);
								let v738 = v49 + v568;
								let v739 = motion_[v738];
								let v740 = v55 + ((v739.w >> 24u) & 15u) * 5u;
								let v741 = bitcast<f32>(materials_[v740].x);
								let v742 = pressure_point_[v569];
								let v743 = bitcast<f32>(v742.w);
								let v744 = (v513 * ((v48 * v741) + (bitcast<f32>(materials_[v56].x) * (v743 * min(max(((v743 * 4f) + 3f), 0f), 1f)))));
								let v745 = ((v571 * v733) + v735);
								let v746 = ((v572 * v733) + v736);
								let v747 = ((v573 * v733) + v737);
								let v748 = (v565 + (v745 * v744));
								let v749 = (v564 + (v746 * v744));
								let v750 = (v563 + (v747 * v744));
								let v751 = (v513 * v741);
								let v752 = (v562 + (v745 * v751));
								let v753 = (v561 + (v746 * v751));
								let v754 = (v560 + (v747 * v751));
								let v755 = (bitcast<f32>(materials_[v56 + 1u].x) * (v515 * (-v744)));
								let v756 = (v735 * v755);
								let v757 = (v736 * v755);
								let v758 = (v737 * v755);
								let v759 = v543 + v587 * 25u;
								let v760 = colliders_[v759 + 22u];
								let v761 = bitcast<f32>(v760.z);
								if (!(v761 == 0f)) {
									if (!(((v758 * v758) + ((v756 * v756) + (v757 * v757))) == 0f)) {
										let v762 = colliders_[v759 + 19u];
										let v763 = colliders_[v759 + 20u];
										let v764 = (v44 - bitcast<f32>(v762.w));
										let v765 = (v45 - bitcast<f32>(v763.x));
										let v766 = (v46 - bitcast<f32>(v763.y));
										let v767 = (1f / v761);
										let v768 = (v767 * ((v757 * v766) - (v758 * v765)));
										let v769 = (v767 * ((v758 * v764) - (v756 * v766)));
										let v770 = (v767 * ((v756 * v765) - (v757 * v764)));
										let v771 = v544 * 2u + v587 * 31u;
										let v772 = wide_from_float(min(max((v756 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v773 = u32(atomicAdd(&impulse_sums_[v771 * 2u], i32(v772.x)));
										let v774 = (u32((v773 > (v772.x ^ 4294967295u))) + vec2u(v772.y >> 0u, 0u).x);
										if (v774 != 0u) {
											atomicAdd(&impulse_sums_[v771 * 2u + 1u], i32(v774));
										}
										let v775 = wide_from_float(min(max((v757 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v776 = u32(atomicAdd(&impulse_sums_[v771 * 2u + 2u], i32(v775.x)));
										let v777 = (u32((v776 > (v775.x ^ 4294967295u))) + vec2u(v775.y >> 0u, 0u).x);
										if (v777 != 0u) {
											atomicAdd(&impulse_sums_[v771 * 2u + 3u], i32(v777));
										}
										let v778 = wide_from_float(min(max((v758 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v779 = u32(atomicAdd(&impulse_sums_[v771 * 2u + 4u], i32(v778.x)));
										let v780 = (u32((v779 > (v778.x ^ 4294967295u))) + vec2u(v778.y >> 0u, 0u).x);
										if (v780 != 0u) {
											atomicAdd(&impulse_sums_[v771 * 2u + 5u], i32(v780));
										}
										let v781 = wide_from_float(min(max((v768 * 16777216f), (-1e+15f)), 1e+15f));
										let v782 = u32(atomicAdd(&impulse_sums_[v771 * 2u + 6u], i32(v781.x)));
										let v783 = (u32((v782 > (v781.x ^ 4294967295u))) + vec2u(v781.y >> 0u, 0u).x);
										if (v783 != 0u) {
											atomicAdd(&impulse_sums_[v771 * 2u + 7u], i32(v783));
										}
										let v784 = wide_from_float(min(max((v769 * 16777216f), (-1e+15f)), 1e+15f));
										let v785 = u32(atomicAdd(&impulse_sums_[v771 * 2u + 8u], i32(v784.x)));
										let v786 = (u32((v785 > (v784.x ^ 4294967295u))) + vec2u(v784.y >> 0u, 0u).x);
										if (v786 != 0u) {
											atomicAdd(&impulse_sums_[v771 * 2u + 9u], i32(v786));
										}
										let v787 = wide_from_float(min(max((v770 * 16777216f), (-1e+15f)), 1e+15f));
										let v788 = u32(atomicAdd(&impulse_sums_[v771 * 2u + 10u], i32(v787.x)));
										let v789 = (u32((v788 > (v787.x ^ 4294967295u))) + vec2u(v787.y >> 0u, 0u).x);
										if (v789 != 0u) {
											atomicAdd(&impulse_sums_[v771 * 2u + 11u], i32(v789));
										}
									}
								}
								v715 = v748;
								v716 = v749;
								v717 = v750;
								v718 = v752;
								v719 = v753;
								v720 = v754;
							}
							let v790 = (v559 + 1u);
							let v791 = neighbor_count_[v72];
							if (!((v791 != 4294967295u) & (v791 > v790))) {
								v553 = v715;
								v554 = v716;
								v555 = v717;
								v556 = v718;
								v557 = v719;
								v558 = v720;
								break;
							}
							else {
								v546 = v790;
								v547 = v720;
								v548 = v719;
								v549 = v718;
								v550 = v717;
								v551 = v716;
								v552 = v715;
								continue;
							}
						}
						let v792 = stack[0u];
						v533 = v558;
						v534 = v557;
						v535 = v556;
						v536 = v555;
						v537 = v554;
						v538 = v553;
						v539 = v792;
					}
					v517 = v533;
					v518 = v534;
					v519 = v535;
					v520 = v536;
					v521 = v537;
					v522 = v538;
					v523 = v539;
				}
				let v793 = bitcast<f32>(materials_[v56].x);
				let v794 = 0u * 0x01010101u;
				local1[0u] = v794;
				local1[1u] = v794;
				local1[2u] = v794;
				local1[3u] = v794;
				local1[4u] = v794;
				local1[5u] = v794;
				local1[6u] = v794;
				local1[7u] = v794;
				let v795 = 0u * 0x01010101u;
				local0[0u] = v795;
				local0[1u] = v795;
				local0[2u] = v795;
				local0[3u] = v795;
				local0[4u] = v795;
				local0[5u] = v795;
				local0[6u] = v795;
				local0[7u] = v795;
				let v796 = (v523 != 0u);
				var v797 = 0f;
				var v798 = 0f;
				var v799 = 0f;
				var v800 = 0f;
				var v801 = 0f;
				var v802 = 0f;
				if v796 {
					let v803 = (v36 * 6.4f);
					let v804 = (v803 * v803);
					let v805 = (v36 * 4.6f);
					let v806 = (1f / v805);
					let v807 = (signature_[13u].x != 0u);
					let v808 = v74 + v33;
					let v809 = signature_[17u].x;
					let v810 = signature_[20u].z;
					let v811 = v810 + v809;
					let v812 = (v48 * 2f);
					var v813 = 0f;
					var v814 = 0f;
					var v815 = 0f;
					var v816 = 0f;
					var v817 = 1u;
					var v818 = 0f;
					var v819 = 0f;
					var v820 = f32();
					var v821 = f32();
					var v822 = f32();
					var v823 = f32();
					var v824 = f32();
					var v825 = f32();
					loop {
						let v826 = v813;
						let v827 = v814;
						let v828 = v815;
						let v829 = v816;
						let v830 = v817;
						let v831 = v818;
						let v832 = v819;
						let v833 = countTrailingZeros(v830);
						let v834 = (v830 != 0u);
						var v835 = 0f;
						var v836 = v833;
						var v837 = 0f;
						var v838 = 0f;
						var v839 = 0f;
						var v840 = 0f;
						var v841 = 1f;
						if v834 {
							var v842 = v830;
							var v843 = 1f;
							var v844 = 0f;
							var v845 = 0f;
							var v846 = 0f;
							var v847 = 0f;
							var v848 = v833;
							var v849 = 0f;
							var v850 = f32();
							var v851 = u32();
							var v852 = f32();
							var v853 = f32();
							var v854 = f32();
							var v855 = f32();
							var v856 = f32();
							loop {
								let v857 = v842;
								let v858 = v843;
								let v859 = v844;
								let v860 = v845;
								let v861 = v846;
								let v862 = v847;
								let v863 = v848;
								let v864 = v849;
								let v865 = countTrailingZeros(v857);
								let v866 = v865 * 2u;
								let v867 = stack[v866 * 4u + 1u];
								let v868 = bitcast<f32>(v867);
								let v869 = stack[v866 * 4u + 2u];
								let v870 = bitcast<f32>(v869);
								let v871 = stack[v866 * 4u + 3u];
								let v872 = bitcast<f32>(v871);
								let v873 = stack[v866 * 4u + 4u];
								let v874 = stack[v866 * 4u + 5u];
								let v875 = bitcast<f32>(v874);
								let v876 = stack[v866 * 4u + 6u];
								let v877 = stack[v866 * 4u + 8u];
								let v878 = bitcast<f32>(v877);
								let v879 = max(bitcast<f32>(v873), 0f);
								let v880 = (1u << v865);
								var v881 = v879;
								var v882 = v858;
								if (v880 != v830) {
									var v883 = (v880 ^ v830);
									var v884 = v879;
									var v885 = v858;
									var v886 = f32();
									var v887 = f32();
									loop {
										let v888 = v883;
										let v889 = v884;
										let v890 = v885;
										let v891 = countTrailingZeros(v888);
										let v892 = v891 * 2u;
										let v893 = stack[v892 * 4u + 1u];
										let v894 = stack[v892 * 4u + 2u];
										let v895 = stack[v892 * 4u + 3u];
										let v896 = stack[v892 * 4u + 4u];
										let v897 = max((-(((v868 * bitcast<f32>(v893)) + (v870 * bitcast<f32>(v894))) + (v872 * bitcast<f32>(v895)))), 0f);
										let v898 = (v889 + (max(bitcast<f32>(v896), 0f) * v897));
										let v899 = select(v890, (v890 * (v897 + 1f)), (v891 > v865));
										let v900 = ((v888 + 4294967295u) & v888);
										if (v900 == 0u) {
											v886 = v898;
											v887 = v899;
											break;
										}
										else {
											v883 = v900;
											v884 = v898;
											v885 = v899;
											continue;
										}
									}
									v881 = v886;
									v882 = v887;
								}
								let v901 = (v875 * v882);
								let v902 = (v881 * 4f);
								let v903 = (v859 + (v879 * v902));
								let v904 = (v860 + (v868 * v902));
								let v905 = (v861 + (v870 * v902));
								let v906 = (v862 + (v872 * v902));
								var v907 = true;
								if (v857 != v830) {
									let v908 = v863 * 2u;
									let v909 = stack[v908 * 4u + 8u];
									let v910 = bitcast<f32>(v909);
									var v911 = bool();
									var v912 = true;
									if (v878 == v910) {
										let v913 = stack[v908 * 4u + 6u];
										var v914 = bool();
										var v915 = true;
										if (v876 != v913) {
											v914 = (v876 < v913);
											v915 = false;
										}
										var v916 = v914;
										if v915 {
											let v917 = stack[v908 * 4u + 1u];
											let v918 = stack[v908 * 4u + 2u];
											let v919 = stack[v908 * 4u + 3u];
											v916 = (((((v868 - bitcast<f32>(v917)) * 0.31f) - (v870 - bitcast<f32>(v918))) + ((v872 - bitcast<f32>(v919)) * 0.57f)) > 0f);
										}
										v911 = v916;
										v912 = false;
									}
									var v920 = v911;
									if v912 {
										v920 = (v878 < v910);
									}
									v907 = v920;
								}
								var v921 = v864;
								var v922 = v863;
								if v907 {
									v921 = v902;
									v922 = v865;
								}
								let v923 = ((v857 + 4294967295u) & v857);
								if (v923 == 0u) {
									v850 = v921;
									v851 = v922;
									v852 = v901;
									v853 = v903;
									v854 = v904;
									v855 = v905;
									v856 = v906;
									break;
								}
								else {
									v842 = v923;
									v843 = v901;
									v844 = v903;
									v845 = v904;
									v846 = v905;
									v847 = v906;
									v848 = v922;
									v849 = v921;
									continue;
								}
							}
							v835 = v850;
							v836 = v851;
							v837 = v856;
							v838 = v855;
							v839 = v854;
							v840 = v853;
							v841 = v852;
						}
						var v924 = v831;
						var v925 = v832;
						var v926 = v829;
						var v927 = v828;
						var v928 = v827;
						var v929 = v826;
						if ((v841 > 0.01f) & (v840 < v804)) {
							let v930 = v836 * 2u;
							let v931 = stack[v930 * 4u + 1u];
							let v932 = bitcast<f32>(v931);
							let v933 = stack[v930 * 4u + 2u];
							let v934 = bitcast<f32>(v933);
							let v935 = stack[v930 * 4u + 3u];
							let v936 = bitcast<f32>(v935);
							let v937 = stack[v930 * 4u + 4u];
							let v938 = bitcast<f32>(v937);
							let v939 = neighbor_count_[v72];
							let v940 = select(v939, 0u, (v939 == 4294967295u));
							var v941 = 0f;
							var v942 = 0f;
							var v943 = 0f;
							var v944 = 0f;
							var v945 = 0f;
							var v946 = 0f;
							var v947 = 0f;
							var v948 = 0f;
							var v949 = 0f;
							var v950 = 0f;
							if (v940 != 0u) {
								let v951 = neighbors_[v808 * 4u + 3u];
								let v952 = neighbors_[v808 * 4u + 2u];
								let v953 = neighbors_[v808 * 4u + 1u];
								let v954 = neighbors_[v808 * 4u];
								let v955 = stack[v930 * 4u + 7u];
								let v956 = ((((v955 >> 8u) & 255u) & 1u) != 0u);
								let v957 = (v830 == 1u);
								var v958 = v951;
								var v959 = v952;
								var v960 = v953;
								var v961 = v954;
								var v962 = 0u;
								var v963 = 0f;
								var v964 = 0f;
								var v965 = 0f;
								var v966 = 0f;
								var v967 = 0f;
								var v968 = 0f;
								var v969 = 0f;
								var v970 = 0f;
								var v971 = 0f;
								var v972 = 0f;
								var v973 = f32();
								var v974 = f32();
								var v975 = f32();
								var v976 = f32();
								var v977 = f32();
								var v978 = f32();
								var v979 = f32();
								var v980 = f32();
								var v981 = f32();
								var v982 = f32();
								loop {
									let v983 = v958;
									let v984 = v959;
									let v985 = v960;
									let v986 = v961;
									let v987 = v962;
									let v988 = v963;
									let v989 = v964;
									let v990 = v965;
									let v991 = v966;
									let v992 = v967;
									let v993 = v968;
									let v994 = v969;
									let v995 = v970;
									let v996 = v971;
									let v997 = v972;
									let v998 = (v987 + 4u);
									let v999 = (v998 < v940);
									let v1000 = (!v999);
									var v1001 = v986;
									var v1002 = v985;
									var v1003 = v984;
									var v1004 = v983;
									if v999 {
										let v1005 = v808 + (((v987 >> 2u) + 1u) * v809);
										let v1006 = neighbors_[v1005 * 4u];
										let v1007 = neighbors_[v1005 * 4u + 1u];
										let v1008 = neighbors_[v1005 * 4u + 2u];
										let v1009 = neighbors_[v1005 * 4u + 3u];
										v1001 = v1006;
										v1002 = v1007;
										v1003 = v1008;
										v1004 = v1009;
									}
									let v1010 = v41 + v986;
									let v1011 = pressure_point_[v1010];
									let v1012 = bitcast<f32>(v1011.w);
									let v1013 = (bitcast<f32>(v1011.x) - v44);
									let v1014 = (bitcast<f32>(v1011.y) - v45);
									let v1015 = (bitcast<f32>(v1011.z) - v46);
									let v1016 = (v840 + (((v1013 * (v839 + v1013)) + (v1014 * (v838 + v1014))) + (v1015 * (v837 + v1015))));
									var v1017 = f32();
									var v1018 = f32();
									var v1019 = f32();
									var v1020 = f32();
									var v1021 = f32();
									var v1022 = f32();
									var v1023 = f32();
									var v1024 = f32();
									var v1025 = f32();
									var v1026 = f32();
									var v1027 = true;
									if v807 {
										let v1028 = v810 + v986;
										let v1029 = nearest_walls_[v1028];
										let v1030 = bitcast<f32>(v1029.x);
										let v1031 = bitcast<f32>(v1029.y);
										let v1032 = bitcast<f32>(v1029.z);
										let v1033 = bitcast<f32>(v1029.w);
										let v1034 = v811 + v986;
										let v1035 = nearest_walls_[v1034];
										let v1036 = bitcast<f32>(v1035.x);
										let v1037 = bitcast<f32>(v1035.y);
										let v1038 = bitcast<f32>(v1035.z);
										let v1039 = bitcast<f32>(v1035.w);
										let v1040 = (v938 + (((v932 * v1013) + (v934 * v1014)) + (v936 * v1015)));
										let v1041 = (((v932 * v1030) + (v934 * v1031)) + (v936 * v1032));
										var v1042 = v1041;
										if v956 {
											v1042 = max(v1041, ((min(max((((((v1030 * v1030) + (v1031 * v1031)) + (v1032 * v1032)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1043 = (v1033 - v1040);
										let v1044 = (((v932 * v1036) + (v934 * v1037)) + (v936 * v1038));
										var v1045 = v1044;
										if v956 {
											v1045 = max(v1044, ((min(max((((((v1036 * v1036) + (v1037 * v1037)) + (v1038 * v1038)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1046 = max(v1042, v1045);
										let v1047 = min(max(((v1046 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1048 = (v1043 + (v1047 * ((v1039 - v1033) * min(max(((v1046 - v1042) * 1e+20f), 0f), 1f))));
										let v1049 = max(v1048, (v1047 * v1048));
										var v1050 = v997;
										var v1051 = v996;
										var v1052 = v995;
										var v1053 = v994;
										var v1054 = v993;
										var v1055 = v992;
										var v1056 = v991;
										var v1057 = v990;
										var v1058 = v989;
										var v1059 = v988;
										var v1060 = 0f;
										if v957 {
											let v1061 = (min(max(((v1042 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1049 - v1043) * 1e+20f), 0f), 1f));
											var v1062 = v988;
											var v1063 = v989;
											var v1064 = v990;
											var v1065 = v991;
											var v1066 = v992;
											var v1067 = v993;
											var v1068 = v994;
											var v1069 = v995;
											var v1070 = v996;
											var v1071 = v997;
											if (v1061 > 0f) {
												let v1072 = max((1f - (v806 * sqrt(max((v1016 + (v835 * v1043)), 0f)))), 0f);
												let v1073 = (1f - (v1072 * 2f));
												let v1074 = ((v1073 * ((v1073 * ((v1073 * ((v1073 * ((v1073 * ((v1073 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1075 = (((v1072 * v1072) * v1074) * v1061);
												let v1076 = v49 + v986;
												let v1077 = motion_[v1076];
												let v1078 = v55 + ((v1077.w >> 24u) & 15u) * 5u;
												let v1079 = (v1075 * bitcast<f32>(materials_[v1078].x));
												let v1080 = (((v793 * (v1012 * min(max(((v1012 * 4f) + 3f), 0f), 1f))) * v1075) + (v48 * v1079));
												v1062 = (v988 + (v1043 * v1079));
												v1063 = (v989 + (v1015 * v1079));
												v1064 = (v990 + (v1014 * v1079));
												v1065 = (v991 + (v1013 * v1079));
												v1066 = (v992 + v1079);
												v1067 = (v993 + v1080);
												v1068 = (v994 + (v1043 * v1080));
												v1069 = (v995 + (v1015 * v1080));
												v1070 = (v996 + (v1014 * v1080));
												v1071 = (v997 + (v1013 * v1080));
											}
											v1050 = v1071;
											v1051 = v1070;
											v1052 = v1069;
											v1053 = v1068;
											v1054 = v1067;
											v1055 = v1066;
											v1056 = v1065;
											v1057 = v1064;
											v1058 = v1063;
											v1059 = v1062;
											v1060 = v1061;
										}
										let v1081 = max((1f - (v806 * sqrt(max((v1016 + (v835 * v1049)), 0f)))), 0f);
										let v1082 = (1f - (v1081 * 2f));
										let v1083 = ((v1082 * ((v1082 * ((v1082 * ((v1082 * ((v1082 * ((v1082 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1084 = (((v1081 * v1081) * v1083) * (1f - v1060));
										let v1085 = v49 + v986;
										let v1086 = motion_[v1085];
										let v1087 = v55 + ((v1086.w >> 24u) & 15u) * 5u;
										let v1088 = (v1084 * bitcast<f32>(materials_[v1087].x));
										let v1089 = (((v793 * (v1012 * min(max(((v1012 * 4f) + 3f), 0f), 1f))) * v1084) + (v48 * v1088));
										v1017 = (v1059 + (v1049 * v1088));
										v1018 = (v1058 + (v1015 * v1088));
										v1019 = (v1057 + (v1014 * v1088));
										v1020 = (v1056 + (v1013 * v1088));
										v1021 = (v1055 + v1088);
										v1022 = (v1054 + v1089);
										v1023 = (v1053 + (v1049 * v1089));
										v1024 = (v1052 + (v1015 * v1089));
										v1025 = (v1051 + (v1014 * v1089));
										v1026 = (v1050 + (v1013 * v1089));
										v1027 = false;
									}
									var v1090 = v1026;
									var v1091 = v1025;
									var v1092 = v1024;
									var v1093 = v1023;
									var v1094 = v1022;
									var v1095 = v1021;
									var v1096 = v1020;
									var v1097 = v1019;
									var v1098 = v1018;
									var v1099 = v1017;
									if v1027 {
										let v1100 = max((1f - (v806 * sqrt(max((v1016 + 0f), 0f)))), 0f);
										let v1101 = (1f - (v1100 * 2f));
										let v1102 = ((v1101 * ((v1101 * ((v1101 * ((v1101 * ((v1101 * ((v1101 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1103 = ((v1100 * v1100) * v1102);
										let v1104 = v49 + v986;
										let v1105 = motion_[v1104];
										let v1106 = v55 + ((v1105.w >> 24u) & 15u) * 5u;
										let v1107 = (v1103 * bitcast<f32>(materials_[v1106].x));
										let v1108 = (((v793 * (v1012 * min(max(((v1012 * 4f) + 3f), 0f), 1f))) * v1103) + (v48 * v1107));
										v1090 = (v997 + (v1013 * v1108));
										v1091 = (v996 + (v1014 * v1108));
										v1092 = (v995 + (v1015 * v1108));
										v1093 = (v994 + (v1108 * 0f));
										v1094 = (v993 + v1108);
										v1095 = (v992 + v1107);
										v1096 = (v991 + (v1013 * v1107));
										v1097 = (v990 + (v1014 * v1107));
										v1098 = (v989 + (v1015 * v1107));
										v1099 = (v988 + (v1107 * 0f));
									}
									let v1109 = v41 + v985;
									let v1110 = pressure_point_[v1109];
									let v1111 = bitcast<f32>(v1110.w);
									let v1112 = (bitcast<f32>(v1110.x) - v44);
									let v1113 = (bitcast<f32>(v1110.y) - v45);
									let v1114 = (bitcast<f32>(v1110.z) - v46);
									let v1115 = (v840 + (((v1112 * (v839 + v1112)) + (v1113 * (v838 + v1113))) + (v1114 * (v837 + v1114))));
									var v1116 = f32();
									var v1117 = f32();
									var v1118 = f32();
									var v1119 = f32();
									var v1120 = f32();
									var v1121 = f32();
									var v1122 = f32();
									var v1123 = f32();
									var v1124 = f32();
									var v1125 = f32();
									var v1126 = true;
									if v807 {
										let v1127 = v810 + v985;
										let v1128 = nearest_walls_[v1127];
										let v1129 = bitcast<f32>(v1128.x);
										let v1130 = bitcast<f32>(v1128.y);
										let v1131 = bitcast<f32>(v1128.z);
										let v1132 = bitcast<f32>(v1128.w);
										let v1133 = v811 + v985;
										let v1134 = nearest_walls_[v1133];
										let v1135 = bitcast<f32>(v1134.x);
										let v1136 = bitcast<f32>(v1134.y);
										let v1137 = bitcast<f32>(v1134.z);
										let v1138 = bitcast<f32>(v1134.w);
										let v1139 = (v938 + (((v932 * v1112) + (v934 * v1113)) + (v936 * v1114)));
										let v1140 = (((v932 * v1129) + (v934 * v1130)) + (v936 * v1131));
										var v1141 = v1140;
										if v956 {
											v1141 = max(v1140, ((min(max((((((v1129 * v1129) + (v1130 * v1130)) + (v1131 * v1131)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1142 = (v1132 - v1139);
										let v1143 = (((v932 * v1135) + (v934 * v1136)) + (v936 * v1137));
										var v1144 = v1143;
										if v956 {
											v1144 = max(v1143, ((min(max((((((v1135 * v1135) + (v1136 * v1136)) + (v1137 * v1137)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1145 = max(v1141, v1144);
										let v1146 = min(max(((v1145 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1147 = (v1142 + (v1146 * ((v1138 - v1132) * min(max(((v1145 - v1141) * 1e+20f), 0f), 1f))));
										let v1148 = max(v1147, (v1146 * v1147));
										var v1149 = v1090;
										var v1150 = v1091;
										var v1151 = v1092;
										var v1152 = v1093;
										var v1153 = v1094;
										var v1154 = v1095;
										var v1155 = v1096;
										var v1156 = v1097;
										var v1157 = v1098;
										var v1158 = v1099;
										var v1159 = 0f;
										if v957 {
											let v1160 = (min(max(((v1141 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1148 - v1142) * 1e+20f), 0f), 1f));
											var v1161 = v1099;
											var v1162 = v1098;
											var v1163 = v1097;
											var v1164 = v1096;
											var v1165 = v1095;
											var v1166 = v1094;
											var v1167 = v1093;
											var v1168 = v1092;
											var v1169 = v1091;
											var v1170 = v1090;
											if (v1160 > 0f) {
												let v1171 = max((1f - (v806 * sqrt(max((v1115 + (v835 * v1142)), 0f)))), 0f);
												let v1172 = (1f - (v1171 * 2f));
												let v1173 = ((v1172 * ((v1172 * ((v1172 * ((v1172 * ((v1172 * ((v1172 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1174 = (((v1171 * v1171) * v1173) * v1160);
												let v1175 = v49 + v985;
												let v1176 = motion_[v1175];
												let v1177 = v55 + ((v1176.w >> 24u) & 15u) * 5u;
												let v1178 = (v1174 * bitcast<f32>(materials_[v1177].x));
												let v1179 = (((v793 * (v1111 * min(max(((v1111 * 4f) + 3f), 0f), 1f))) * v1174) + (v48 * v1178));
												v1161 = (v1099 + (v1142 * v1178));
												v1162 = (v1098 + (v1114 * v1178));
												v1163 = (v1097 + (v1113 * v1178));
												v1164 = (v1096 + (v1112 * v1178));
												v1165 = (v1095 + v1178);
												v1166 = (v1094 + v1179);
												v1167 = (v1093 + (v1142 * v1179));
												v1168 = (v1092 + (v1114 * v1179));
												v1169 = (v1091 + (v1113 * v1179));
												v1170 = (v1090 + (v1112 * v1179));
											}
											v1149 = v1170;
											v1150 = v1169;
											v1151 = v1168;
											v1152 = v1167;
											v1153 = v1166;
											v1154 = v1165;
											v1155 = v1164;
											v1156 = v1163;
											v1157 = v1162;
											v1158 = v1161;
											v1159 = v1160;
										}
										let v1180 = max((1f - (v806 * sqrt(max((v1115 + (v835 * v1148)), 0f)))), 0f);
										let v1181 = (1f - (v1180 * 2f));
										let v1182 = ((v1181 * ((v1181 * ((v1181 * ((v1181 * ((v1181 * ((v1181 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1183 = (((v1180 * v1180) * v1182) * (1f - v1159));
										let v1184 = v49 + v985;
										let v1185 = motion_[v1184];
										let v1186 = v55 + ((v1185.w >> 24u) & 15u) * 5u;
										let v1187 = (v1183 * bitcast<f32>(materials_[v1186].x));
										let v1188 = (((v793 * (v1111 * min(max(((v1111 * 4f) + 3f), 0f), 1f))) * v1183) + (v48 * v1187));
										v1116 = (v1158 + (v1148 * v1187));
										v1117 = (v1157 + (v1114 * v1187));
										v1118 = (v1156 + (v1113 * v1187));
										v1119 = (v1155 + (v1112 * v1187));
										v1120 = (v1154 + v1187);
										v1121 = (v1153 + v1188);
										v1122 = (v1152 + (v1148 * v1188));
										v1123 = (v1151 + (v1114 * v1188));
										v1124 = (v1150 + (v1113 * v1188));
										v1125 = (v1149 + (v1112 * v1188));
										v1126 = false;
									}
									var v1189 = v1125;
									var v1190 = v1124;
									var v1191 = v1123;
									var v1192 = v1122;
									var v1193 = v1121;
									var v1194 = v1120;
									var v1195 = v1119;
									var v1196 = v1118;
									var v1197 = v1117;
									var v1198 = v1116;
									if v1126 {
										let v1199 = max((1f - (v806 * sqrt(max((v1115 + 0f), 0f)))), 0f);
										let v1200 = (1f - (v1199 * 2f));
										let v1201 = ((v1200 * ((v1200 * ((v1200 * ((v1200 * ((v1200 * ((v1200 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1202 = ((v1199 * v1199) * v1201);
										let v1203 = v49 + v985;
										let v1204 = motion_[v1203];
										let v1205 = v55 + ((v1204.w >> 24u) & 15u) * 5u;
										let v1206 = (v1202 * bitcast<f32>(materials_[v1205].x));
										let v1207 = (((v793 * (v1111 * min(max(((v1111 * 4f) + 3f), 0f), 1f))) * v1202) + (v48 * v1206));
										v1189 = (v1090 + (v1112 * v1207));
										v1190 = (v1091 + (v1113 * v1207));
										v1191 = (v1092 + (v1114 * v1207));
										v1192 = (v1093 + (v1207 * 0f));
										v1193 = (v1094 + v1207);
										v1194 = (v1095 + v1206);
										v1195 = (v1096 + (v1112 * v1206));
										v1196 = (v1097 + (v1113 * v1206));
										v1197 = (v1098 + (v1114 * v1206));
										v1198 = (v1099 + (v1206 * 0f));
									}
									let v1208 = v41 + v984;
									let v1209 = pressure_point_[v1208];
									let v1210 = bitcast<f32>(v1209.w);
									let v1211 = (bitcast<f32>(v1209.x) - v44);
									let v1212 = (bitcast<f32>(v1209.y) - v45);
									let v1213 = (bitcast<f32>(v1209.z) - v46);
									let v1214 = (v840 + (((v1211 * (v839 + v1211)) + (v1212 * (v838 + v1212))) + (v1213 * (v837 + v1213))));
									var v1215 = f32();
									var v1216 = f32();
									var v1217 = f32();
									var v1218 = f32();
									var v1219 = f32();
									var v1220 = f32();
									var v1221 = f32();
									var v1222 = f32();
									var v1223 = f32();
									var v1224 = f32();
									var v1225 = true;
									if v807 {
										let v1226 = v810 + v984;
										let v1227 = nearest_walls_[v1226];
										let v1228 = bitcast<f32>(v1227.x);
										let v1229 = bitcast<f32>(v1227.y);
										let v1230 = bitcast<f32>(v1227.z);
										let v1231 = bitcast<f32>(v1227.w);
										let v1232 = v811 + v984;
										let v1233 = nearest_walls_[v1232];
										let v1234 = bitcast<f32>(v1233.x);
										let v1235 = bitcast<f32>(v1233.y);
										let v1236 = bitcast<f32>(v1233.z);
										let v1237 = bitcast<f32>(v1233.w);
										let v1238 = (v938 + (((v932 * v1211) + (v934 * v1212)) + (v936 * v1213)));
										let v1239 = (((v932 * v1228) + (v934 * v1229)) + (v936 * v1230));
										var v1240 = v1239;
										if v956 {
											v1240 = max(v1239, ((min(max((((((v1228 * v1228) + (v1229 * v1229)) + (v1230 * v1230)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1241 = (v1231 - v1238);
										let v1242 = (((v932 * v1234) + (v934 * v1235)) + (v936 * v1236));
										var v1243 = v1242;
										if v956 {
											v1243 = max(v1242, ((min(max((((((v1234 * v1234) + (v1235 * v1235)) + (v1236 * v1236)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1244 = max(v1240, v1243);
										let v1245 = min(max(((v1244 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1246 = (v1241 + (v1245 * ((v1237 - v1231) * min(max(((v1244 - v1240) * 1e+20f), 0f), 1f))));
										let v1247 = max(v1246, (v1245 * v1246));
										var v1248 = v1189;
										var v1249 = v1190;
										var v1250 = v1191;
										var v1251 = v1192;
										var v1252 = v1193;
										var v1253 = v1194;
										var v1254 = v1195;
										var v1255 = v1196;
										var v1256 = v1197;
										var v1257 = v1198;
										var v1258 = 0f;
										if v957 {
											let v1259 = (min(max(((v1240 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1247 - v1241) * 1e+20f), 0f), 1f));
											var v1260 = v1198;
											var v1261 = v1197;
											var v1262 = v1196;
											var v1263 = v1195;
											var v1264 = v1194;
											var v1265 = v1193;
											var v1266 = v1192;
											var v1267 = v1191;
											var v1268 = v1190;
											var v1269 = v1189;
											if (v1259 > 0f) {
												let v1270 = max((1f - (v806 * sqrt(max((v1214 + (v835 * v1241)), 0f)))), 0f);
												let v1271 = (1f - (v1270 * 2f));
												let v1272 = ((v1271 * ((v1271 * ((v1271 * ((v1271 * ((v1271 * ((v1271 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1273 = (((v1270 * v1270) * v1272) * v1259);
												let v1274 = v49 + v984;
												let v1275 = motion_[v1274];
												let v1276 = v55 + ((v1275.w >> 24u) & 15u) * 5u;
												let v1277 = (v1273 * bitcast<f32>(materials_[v1276].x));
												let v1278 = (((v793 * (v1210 * min(max(((v1210 * 4f) + 3f), 0f), 1f))) * v1273) + (v48 * v1277));
												v1260 = (v1198 + (v1241 * v1277));
												v1261 = (v1197 + (v1213 * v1277));
												v1262 = (v1196 + (v1212 * v1277));
												v1263 = (v1195 + (v1211 * v1277));
												v1264 = (v1194 + v1277);
												v1265 = (v1193 + v1278);
												v1266 = (v1192 + (v1241 * v1278));
												v1267 = (v1191 + (v1213 * v1278));
												v1268 = (v1190 + (v1212 * v1278));
												v1269 = (v1189 + (v1211 * v1278));
											}
											v1248 = v1269;
											v1249 = v1268;
											v1250 = v1267;
											v1251 = v1266;
											v1252 = v1265;
											v1253 = v1264;
											v1254 = v1263;
											v1255 = v1262;
											v1256 = v1261;
											v1257 = v1260;
											v1258 = v1259;
										}
										let v1279 = max((1f - (v806 * sqrt(max((v1214 + (v835 * v1247)), 0f)))), 0f);
										let v1280 = (1f - (v1279 * 2f));
										let v1281 = ((v1280 * ((v1280 * ((v1280 * ((v1280 * ((v1280 * ((v1280 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1282 = (((v1279 * v1279) * v1281) * (1f - v1258));
										let v1283 = v49 + v984;
										let v1284 = motion_[v1283];
										let v1285 = v55 + ((v1284.w >> 24u) & 15u) * 5u;
										let v1286 = (v1282 * bitcast<f32>(materials_[v1285].x));
										let v1287 = (((v793 * (v1210 * min(max(((v1210 * 4f) + 3f), 0f), 1f))) * v1282) + (v48 * v1286));
										v1215 = (v1257 + (v1247 * v1286));
										v1216 = (v1256 + (v1213 * v1286));
										v1217 = (v1255 + (v1212 * v1286));
										v1218 = (v1254 + (v1211 * v1286));
										v1219 = (v1253 + v1286);
										v1220 = (v1252 + v1287);
										v1221 = (v1251 + (v1247 * v1287));
										v1222 = (v1250 + (v1213 * v1287));
										v1223 = (v1249 + (v1212 * v1287));
										v1224 = (v1248 + (v1211 * v1287));
										v1225 = false;
									}
									var v1288 = v1224;
									var v1289 = v1223;
									var v1290 = v1222;
									var v1291 = v1221;
									var v1292 = v1220;
									var v1293 = v1219;
									var v1294 = v1218;
									var v1295 = v1217;
									var v1296 = v1216;
									var v1297 = v1215;
									if v1225 {
										let v1298 = max((1f - (v806 * sqrt(max((v1214 + 0f), 0f)))), 0f);
										let v1299 = (1f - (v1298 * 2f));
										let v1300 = ((v1299 * ((v1299 * ((v1299 * ((v1299 * ((v1299 * ((v1299 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1301 = ((v1298 * v1298) * v1300);
										let v1302 = v49 + v984;
										let v1303 = motion_[v1302];
										let v1304 = v55 + ((v1303.w >> 24u) & 15u) * 5u;
										let v1305 = (v1301 * bitcast<f32>(materials_[v1304].x));
										let v1306 = (((v793 * (v1210 * min(max(((v1210 * 4f) + 3f), 0f), 1f))) * v1301) + (v48 * v1305));
										v1288 = (v1189 + (v1211 * v1306));
										v1289 = (v1190 + (v1212 * v1306));
										v1290 = (v1191 + (v1213 * v1306));
										v1291 = (v1192 + (v1306 * 0f));
										v1292 = (v1193 + v1306);
										v1293 = (v1194 + v1305);
										v1294 = (v1195 + (v1211 * v1305));
										v1295 = (v1196 + (v1212 * v1305));
										v1296 = (v1197 + (v1213 * v1305));
										v1297 = (v1198 + (v1305 * 0f));
									}
									let v1307 = v41 + v983;
									let v1308 = pressure_point_[v1307];
									let v1309 = bitcast<f32>(v1308.w);
									let v1310 = (bitcast<f32>(v1308.x) - v44);
									let v1311 = (bitcast<f32>(v1308.y) - v45);
									let v1312 = (bitcast<f32>(v1308.z) - v46);
									let v1313 = (v840 + (((v1310 * (v839 + v1310)) + (v1311 * (v838 + v1311))) + (v1312 * (v837 + v1312))));
									var v1314 = f32();
									var v1315 = f32();
									var v1316 = f32();
									var v1317 = f32();
									var v1318 = f32();
									var v1319 = f32();
									var v1320 = f32();
									var v1321 = f32();
									var v1322 = f32();
									var v1323 = f32();
									var v1324 = true;
									if v807 {
										let v1325 = v810 + v983;
										let v1326 = nearest_walls_[v1325];
										let v1327 = bitcast<f32>(v1326.x);
										let v1328 = bitcast<f32>(v1326.y);
										let v1329 = bitcast<f32>(v1326.z);
										let v1330 = bitcast<f32>(v1326.w);
										let v1331 = v811 + v983;
										let v1332 = nearest_walls_[v1331];
										let v1333 = bitcast<f32>(v1332.x);
										let v1334 = bitcast<f32>(v1332.y);
										let v1335 = bitcast<f32>(v1332.z);
										let v1336 = bitcast<f32>(v1332.w);
										let v1337 = (v938 + (((v932 * v1310) + (v934 * v1311)) + (v936 * v1312)));
										let v1338 = (((v932 * v1327) + (v934 * v1328)) + (v936 * v1329));
										var v1339 = v1338;
										if v956 {
											v1339 = max(v1338, ((min(max((((((v1327 * v1327) + (v1328 * v1328)) + (v1329 * v1329)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1340 = (v1330 - v1337);
										let v1341 = (((v932 * v1333) + (v934 * v1334)) + (v936 * v1335));
										var v1342 = v1341;
										if v956 {
											v1342 = max(v1341, ((min(max((((((v1333 * v1333) + (v1334 * v1334)) + (v1335 * v1335)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1343 = max(v1339, v1342);
										let v1344 = min(max(((v1343 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1345 = (v1340 + (v1344 * ((v1336 - v1330) * min(max(((v1343 - v1339) * 1e+20f), 0f), 1f))));
										let v1346 = max(v1345, (v1344 * v1345));
										var v1347 = v1288;
										var v1348 = v1289;
										var v1349 = v1290;
										var v1350 = v1291;
										var v1351 = v1292;
										var v1352 = v1293;
										var v1353 = v1294;
										var v1354 = v1295;
										var v1355 = v1296;
										var v1356 = v1297;
										var v1357 = 0f;
										if v957 {
											let v1358 = (min(max(((v1339 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1346 - v1340) * 1e+20f), 0f), 1f));
											var v1359 = v1297;
											var v1360 = v1296;
											var v1361 = v1295;
											var v1362 = v1294;
											var v1363 = v1293;
											var v1364 = v1292;
											var v1365 = v1291;
											var v1366 = v1290;
											var v1367 = v1289;
											var v1368 = v1288;
											if (v1358 > 0f) {
												let v1369 = max((1f - (v806 * sqrt(max((v1313 + (v835 * v1340)), 0f)))), 0f);
												let v1370 = (1f - (v1369 * 2f));
												let v1371 = ((v1370 * ((v1370 * ((v1370 * ((v1370 * ((v1370 * ((v1370 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1372 = (((v1369 * v1369) * v1371) * v1358);
												let v1373 = v49 + v983;
												let v1374 = motion_[v1373];
												let v1375 = v55 + ((v1374.w >> 24u) & 15u) * 5u;
												let v1376 = (v1372 * bitcast<f32>(materials_[v1375].x));
												let v1377 = (((v793 * (v1309 * min(max(((v1309 * 4f) + 3f), 0f), 1f))) * v1372) + (v48 * v1376));
												v1359 = (v1297 + (v1340 * v1376));
												v1360 = (v1296 + (v1312 * v1376));
												v1361 = (v1295 + (v1311 * v1376));
												v1362 = (v1294 + (v1310 * v1376));
												v1363 = (v1293 + v1376);
												v1364 = (v1292 + v1377);
												v1365 = (v1291 + (v1340 * v1377));
												v1366 = (v1290 + (v1312 * v1377));
												v1367 = (v1289 + (v1311 * v1377));
												v1368 = (v1288 + (v1310 * v1377));
											}
											v1347 = v1368;
											v1348 = v1367;
											v1349 = v1366;
											v1350 = v1365;
											v1351 = v1364;
											v1352 = v1363;
											v1353 = v1362;
											v1354 = v1361;
											v1355 = v1360;
											v1356 = v1359;
											v1357 = v1358;
										}
										let v1378 = max((1f - (v806 * sqrt(max((v1313 + (v835 * v1346)), 0f)))), 0f);
										let v1379 = (1f - (v1378 * 2f));
										let v1380 = ((v1379 * ((v1379 * ((v1379 * ((v1379 * ((v1379 * ((v1379 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1381 = (((v1378 * v1378) * v1380) * (1f - v1357));
										let v1382 = v49 + v983;
										let v1383 = motion_[v1382];
										let v1384 = v55 + ((v1383.w >> 24u) & 15u) * 5u;
										let v1385 = (v1381 * bitcast<f32>(materials_[v1384].x));
										let v1386 = (((v793 * (v1309 * min(max(((v1309 * 4f) + 3f), 0f), 1f))) * v1381) + (v48 * v1385));
										v1314 = (v1356 + (v1346 * v1385));
										v1315 = (v1355 + (v1312 * v1385));
										v1316 = (v1354 + (v1311 * v1385));
										v1317 = (v1353 + (v1310 * v1385));
										v1318 = (v1352 + v1385);
										v1319 = (v1351 + v1386);
										v1320 = (v1350 + (v1346 * v1386));
										v1321 = (v1349 + (v1312 * v1386));
										v1322 = (v1348 + (v1311 * v1386));
										v1323 = (v1347 + (v1310 * v1386));
										v1324 = false;
									}
									var v1387 = v1323;
									var v1388 = v1322;
									var v1389 = v1321;
									var v1390 = v1320;
									var v1391 = v1319;
									var v1392 = v1318;
									var v1393 = v1317;
									var v1394 = v1316;
									var v1395 = v1315;
									var v1396 = v1314;
									if v1324 {
										let v1397 = max((1f - (v806 * sqrt(max((v1313 + 0f), 0f)))), 0f);
										let v1398 = (1f - (v1397 * 2f));
										let v1399 = ((v1398 * ((v1398 * ((v1398 * ((v1398 * ((v1398 * ((v1398 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1400 = ((v1397 * v1397) * v1399);
										let v1401 = v49 + v983;
										let v1402 = motion_[v1401];
										let v1403 = v55 + ((v1402.w >> 24u) & 15u) * 5u;
										let v1404 = (v1400 * bitcast<f32>(materials_[v1403].x));
										let v1405 = (((v793 * (v1309 * min(max(((v1309 * 4f) + 3f), 0f), 1f))) * v1400) + (v48 * v1404));
										v1387 = (v1288 + (v1310 * v1405));
										v1388 = (v1289 + (v1311 * v1405));
										v1389 = (v1290 + (v1312 * v1405));
										v1390 = (v1291 + (v1405 * 0f));
										v1391 = (v1292 + v1405);
										v1392 = (v1293 + v1404);
										v1393 = (v1294 + (v1310 * v1404));
										v1394 = (v1295 + (v1311 * v1404));
										v1395 = (v1296 + (v1312 * v1404));
										v1396 = (v1297 + (v1404 * 0f));
									}
									if v1000 {
										v973 = v1387;
										v974 = v1388;
										v975 = v1389;
										v976 = v1390;
										v977 = v1391;
										v978 = v1392;
										v979 = v1393;
										v980 = v1394;
										v981 = v1395;
										v982 = v1396;
										break;
									}
									else {
										v958 = v1004;
										v959 = v1003;
										v960 = v1002;
										v961 = v1001;
										v962 = v998;
										v963 = v1396;
										v964 = v1395;
										v965 = v1394;
										v966 = v1393;
										v967 = v1392;
										v968 = v1391;
										v969 = v1390;
										v970 = v1389;
										v971 = v1388;
										v972 = v1387;
										continue;
									}
								}
								v941 = v982;
								v942 = v981;
								v943 = v980;
								v944 = v979;
								v945 = v978;
								v946 = v977;
								v947 = v976;
								v948 = v975;
								v949 = v974;
								v950 = v973;
							}
							let v1406 = max((1f - (sqrt(v840) / v805)), 0f);
							let v1407 = (1f - (v1406 * 2f));
							let v1408 = ((v1407 * ((v1407 * ((v1407 * ((v1407 * ((v1407 * ((v1407 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
							let v1409 = (((v1406 * v1406) * v1408) * (v793 * (1f - f32(((0u - v940) & 3u)))));
							let v1410 = ((v812 * v1409) + v946);
							let v1411 = (v831 + (v841 * v950));
							let v1412 = (v829 + (v841 * v949));
							let v1413 = (v828 + (v841 * v948));
							if v834 {
								let v1414 = (v841 * 2f);
								var v1415 = v830;
								loop {
									let v1416 = v1415;
									let v1417 = countTrailingZeros(v1416);
									let v1418 = v1417 * 2u;
									let v1419 = stack[v1418 * 4u + 1u];
									let v1420 = bitcast<f32>(v1419);
									let v1421 = stack[v1418 * 4u + 2u];
									let v1422 = bitcast<f32>(v1421);
									let v1423 = stack[v1418 * 4u + 3u];
									let v1424 = bitcast<f32>(v1423);
									let v1425 = stack[v1418 * 4u + 4u];
									let v1426 = (v1414 * (select(0f, v947, (v1417 == v836)) + ((((v950 * v1420) + (v949 * v1422)) + (v948 * v1424)) + (v1410 * max(bitcast<f32>(v1425), 0f)))));
									let v1427 = local0[v1417 + 3u];
									local0[v1417 + 3u] = bitcast<u32>((bitcast<f32>(v1427) + v1426));
									let v1428 = (1u << v1417);
									if (v1428 != v830) {
										var v1429 = (v1428 ^ v830);
										loop {
											let v1430 = v1429;
											let v1431 = countTrailingZeros(v1430);
											let v1432 = v1431 * 2u;
											let v1433 = stack[v1432 * 4u + 1u];
											let v1434 = stack[v1432 * 4u + 2u];
											let v1435 = stack[v1432 * 4u + 3u];
											let v1436 = local0[v1431 + 3u];
											local0[v1431 + 3u] = bitcast<u32>((bitcast<f32>(v1436) + (v1426 * max((-(((v1420 * bitcast<f32>(v1433)) + (v1422 * bitcast<f32>(v1434))) + (v1424 * bitcast<f32>(v1435)))), 0f))));
											let v1437 = ((v1430 + 4294967295u) & v1430);
											if (v1437 == 0u) {
												break;
											}
											else {
												v1429 = v1437;
												continue;
											}
										}
									}
									let v1438 = ((v1416 + 4294967295u) & v1416);
									if (v1438 == 0u) {
										break;
									}
									else {
										v1415 = v1438;
										continue;
									}
								}
							}
							let v1439 = (v1409 + v945);
							let v1440 = (v832 + (v841 * v944));
							let v1441 = (v827 + (v841 * v943));
							let v1442 = (v826 + (v841 * v942));
							if v834 {
								let v1443 = (v841 * 2f);
								var v1444 = v830;
								loop {
									let v1445 = v1444;
									let v1446 = countTrailingZeros(v1445);
									let v1447 = v1446 * 2u;
									let v1448 = stack[v1447 * 4u + 1u];
									let v1449 = bitcast<f32>(v1448);
									let v1450 = stack[v1447 * 4u + 2u];
									let v1451 = bitcast<f32>(v1450);
									let v1452 = stack[v1447 * 4u + 3u];
									let v1453 = bitcast<f32>(v1452);
									let v1454 = stack[v1447 * 4u + 4u];
									let v1455 = (v1443 * (select(0f, v941, (v1446 == v836)) + ((((v944 * v1449) + (v943 * v1451)) + (v942 * v1453)) + (v1439 * max(bitcast<f32>(v1454), 0f)))));
									let v1456 = local1[v1446 + 3u];
									local1[v1446 + 3u] = bitcast<u32>((bitcast<f32>(v1456) + v1455));
									let v1457 = (1u << v1446);
									if (v1457 != v830) {
										var v1458 = (v1457 ^ v830);
										loop {
											let v1459 = v1458;
											let v1460 = countTrailingZeros(v1459);
											let v1461 = v1460 * 2u;
											let v1462 = stack[v1461 * 4u + 1u];
											let v1463 = stack[v1461 * 4u + 2u];
											let v1464 = stack[v1461 * 4u + 3u];
											let v1465 = local1[v1460 + 3u];
											local1[v1460 + 3u] = bitcast<u32>((bitcast<f32>(v1465) + (v1455 * max((-(((v1449 * bitcast<f32>(v1462)) + (v1451 * bitcast<f32>(v1463))) + (v1453 * bitcast<f32>(v1464)))), 0f))));
											let v1466 = ((v1459 + 4294967295u) & v1459);
											if (v1466 == 0u) {
												break;
											}
											else {
												v1458 = v1466;
												continue;
											}
										}
									}
									let v1467 = ((v1445 + 4294967295u) & v1445);
									if (v1467 == 0u) {
										break;
									}
									else {
										v1444 = v1467;
										continue;
									}
								}
							}
							v924 = v1411;
							v925 = v1440;
							v926 = v1412;
							v927 = v1413;
							v928 = v1441;
							v929 = v1442;
						}
						let v1468 = (v830 + 1u);
						if ((v1468 >> v523) != 0u) {
							v820 = v924;
							v821 = v925;
							v822 = v926;
							v823 = v927;
							v824 = v928;
							v825 = v929;
							break;
						}
						else {
							v813 = v929;
							v814 = v928;
							v815 = v927;
							v816 = v926;
							v817 = v1468;
							v818 = v924;
							v819 = v925;
							continue;
						}
					}
					local0[1u] = bitcast<u32>(v822);
					local0[2u] = bitcast<u32>(v823);
					local1[1u] = bitcast<u32>(v824);
					local1[2u] = bitcast<u32>(v825);
					v797 = v820;
					v798 = v821;
					v799 = v822;
					v800 = v823;
					v801 = v824;
					v802 = v825;
				}
				local0[0u] = bitcast<u32>(v797);
				local1[0u] = bitcast<u32>(v798);
				let v1469 = ((-v522) - (v513 * v797));
				let v1470 = ((-v521) - (v513 * v799));
				let v1471 = ((-v520) - (v513 * v800));
				let v1472 = (v519 + (v513 * v798));
				let v1473 = (v518 + (v513 * v801));
				let v1474 = (v517 + (v513 * v802));
				var v1475 = v1471;
				var v1476 = v1470;
				var v1477 = v1469;
				var v1478 = v1474;
				var v1479 = v1473;
				var v1480 = v1472;
				if v796 {
					var v1481 = 0u;
					var v1482 = v1471;
					var v1483 = v1470;
					var v1484 = v1469;
					var v1485 = v1474;
					var v1486 = v1473;
					var v1487 = v1472;
					var v1488 = f32();
					var v1489 = f32();
					var v1490 = f32();
					var v1491 = f32();
					var v1492 = f32();
					var v1493 = f32();
					loop {
						let v1494 = v1481;
						let v1495 = v1482;
						let v1496 = v1483;
						let v1497 = v1484;
						let v1498 = v1485;
						let v1499 = v1486;
						let v1500 = v1487;
						let v1501 = v1494 * 2u;
						let v1502 = stack[v1501 * 4u + 1u];
						let v1503 = bitcast<f32>(v1502);
						let v1504 = stack[v1501 * 4u + 2u];
						let v1505 = bitcast<f32>(v1504);
						let v1506 = stack[v1501 * 4u + 3u];
						let v1507 = bitcast<f32>(v1506);
						let v1508 = local0[v1494 + 3u];
						let v1509 = (v513 * bitcast<f32>(v1508));
						let v1510 = (v1497 + (v1503 * v1509));
						let v1511 = (v1496 + (v1505 * v1509));
						let v1512 = (v1495 + (v1507 * v1509));
						let v1513 = local1[v1494 + 3u];
						let v1514 = (v513 * bitcast<f32>(v1513));
						let v1515 = (v1500 - (v1503 * v1514));
						let v1516 = (v1499 - (v1505 * v1514));
						let v1517 = (v1498 - (v1507 * v1514));
						let v1518 = (v1494 + 1u);
						if (v1518 == v523) {
							v1488 = v1510;
							v1489 = v1511;
							v1490 = v1512;
							v1491 = v1515;
							v1492 = v1516;
							v1493 = v1517;
							break;
						}
						else {
							v1481 = v1518;
							v1482 = v1512;
							v1483 = v1511;
							v1484 = v1510;
							v1485 = v1517;
							v1486 = v1516;
							v1487 = v1515;
							continue;
						}
					}
					v1475 = v1490;
					v1476 = v1489;
					v1477 = v1488;
					v1478 = v1493;
					v1479 = v1492;
					v1480 = v1491;
				}
				let v1519 = (v48 * 2f);
				let v1520 = ((v1519 * v1480) + v1477);
				let v1521 = ((v1519 * v1479) + v1476);
				let v1522 = ((v1519 * v1478) + v1475);
				var v1523 = f32();
				var v1524 = true;
				if (!(v283 > 0f)) {
					let v1525 = (1f / v514);
					let v1526 = bitcast<f32>(signature_[1u].z);
					let v1527 = bitcast<f32>(signature_[1u].w);
					let v1528 = bitcast<f32>(signature_[2u].x);
					let v1529 = (((v288 - (sqrt((((v1520 * v1520) + (v1521 * v1521)) + (v1522 * v1522))) * 2f)) - ((v1525 * (bitcast<f32>(signature_[17u].w) * 2f)) / v37)) - (max((v288 - (v1525 * ((v37 * 12f) * sqrt((((v1526 * v1526) + (v1527 * v1527)) + (v1528 * v1528)))))), 0f) * 0.11f));
					v1523 = ((min(max((2f - (sqrt((((v1480 * v1480) + (v1479 * v1479)) + (v1478 * v1478))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1529, 0f));
					v1524 = false;
				}
				var v1530 = v1523;
				if v1524 {
					v1530 = (min((0.4f / (sqrt((((v1480 * v1480) + (v1479 * v1479)) + (v1478 * v1478))) + 1e-06f)), 1f) * (-v283));
				}
				let v1531 = (v1530 * 2f);
				let v1532 = (v515 * (v1477 + (v1480 * v1531)));
				let v1533 = (v515 * (v1476 + (v1479 * v1531)));
				let v1534 = (v515 * (v1475 + (v1478 * v1531)));
				var v1535 = v1534;
				var v1536 = v1533;
				var v1537 = v1532;
				var v1538 = 0u;
				if v796 {
					let v1539 = max(v1530, 0f);
					let v1540 = (abs(v48) + 1e-12f);
					let v1541 = max(v288, 0f);
					let v1542 = (v513 * 2f);
					let v1543 = (v1541 + 1e-12f);
					let v1544 = (v1541 * v515);
					let v1545 = signature_[12u].z;
					let v1546 = signature_[14u].z;
					let v1547 = (signature_[14u].x != 0u);
					let v1548 = (0.5f / v36);
					let v1549 = (signature_[12u].w == 0u);
					let v1550 = (0.32f / v1548);
					let v1551 = (v1548 * 0.5f);
					let v1552 = bitcast<f32>(signature_[5u].y);
					let v1553 = bitcast<f32>(signature_[5u].z);
					let v1554 = bitcast<f32>(signature_[5u].w);
					let v1555 = (v384 + bitcast<f32>(signature_[1u].y));
					let v1556 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v1552 * v1555));
					let v1557 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v1553 * v1555));
					let v1558 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v1554 * v1555));
					let v1559 = bitcast<f32>(signature_[6u].x);
					let v1560 = bitcast<f32>(signature_[6u].y);
					let v1561 = bitcast<f32>(signature_[6u].z);
					let v1562 = (v1552 + ((v1560 * v1558) - (v1557 * v1561)));
					let v1563 = (v1553 + ((v1556 * v1561) - (v1559 * v1558)));
					let v1564 = (v1554 + ((v1559 * v1557) - (v1560 * v1556)));
					let v1565 = (v512 / v36);
					let v1566 = signature_[13u].z;
					var v1567 = 0u;
					var v1568 = v1534;
					var v1569 = v1533;
					var v1570 = v1532;
					var v1571 = u32();
					var v1572 = f32();
					var v1573 = f32();
					var v1574 = f32();
					loop {
						let v1575 = v1567;
						let v1576 = v1568;
						let v1577 = v1569;
						let v1578 = v1570;
						let v1579 = v1575 * 2u;
						let v1580 = stack[v1579 * 4u + 1u];
						let v1581 = bitcast<f32>(v1580);
						let v1582 = stack[v1579 * 4u + 2u];
						let v1583 = bitcast<f32>(v1582);
						let v1584 = stack[v1579 * 4u + 3u];
						let v1585 = bitcast<f32>(v1584);
						let v1586 = stack[v1579 * 4u + 4u];
						let v1587 = bitcast<f32>(v1586);
						let v1588 = stack[v1579 * 4u + 5u];
						let v1589 = bitcast<f32>(v1588);
						let v1590 = stack[v1579 * 4u + 6u];
						let v1591 = min(max(((1.25f - ((v1587 * 0.5f) / v36)) * 1.3333334f), 0f), 1f);
						let v1592 = ((v1539 * ((((v1520 * v1581) + (v1521 * v1583)) + (v1522 * v1585)) * (v515 * (v1591 * ((v1589 * 0.6666666f) * v1591))))) / v1540);
						let v1593 = (v1578 + (v1581 * v1592));
						let v1594 = (v1577 + (v1583 * v1592));
						let v1595 = (v1576 + (v1585 * v1592));
						let v1596 = ((((v1480 * v1581) + (v1479 * v1583)) + (v1478 * v1585)) * ((v1531 * v1589) * v1591));
						let v1597 = local0[v1575 + 3u];
						let v1598 = ((v515 * ((v513 * bitcast<f32>(v1597)) + v1596)) + v1592);
						if ((v1590 != 4294967295u) & (materials_[v56 + 4u].x == 0u)) {
							let v1599 = local1[v1575 + 3u];
							let v1600 = ((v1596 / v1543) + (v1542 * bitcast<f32>(v1599)));
							let v1601 = (v1544 * bitcast<f32>(materials_[v56 + 1u].x));
							let v1602 = (v1591 > 0.5f);
							let v1603 = v1545 + v1590 * 25u;
							let v1604 = colliders_[v1603 + 22u];
							let v1605 = bitcast<f32>(v1604.z);
							if (!(v1605 == 0f)) {
								let v1606 = (-v1600);
								let v1607 = (v1581 * v1606);
								let v1608 = (v1583 * v1606);
								let v1609 = (v1585 * v1606);
								let v1610 = colliders_[v1603 + 19u];
								let v1611 = colliders_[v1603 + 20u];
								let v1612 = (v44 - bitcast<f32>(v1610.w));
								let v1613 = (v45 - bitcast<f32>(v1611.x));
								let v1614 = (v46 - bitcast<f32>(v1611.y));
								let v1615 = (1f / v1605);
								let v1616 = (v1615 * ((v1609 * v1613) - (v1608 * v1614)));
								let v1617 = (v1615 * ((v1607 * v1614) - (v1609 * v1612)));
								let v1618 = (v1615 * ((v1608 * v1612) - (v1607 * v1613)));
								let v1619 = v1546 * 2u + v1590 * 31u;
								let v1620 = wide_from_float(min(max((v1607 * 16777216f), (-1e+15f)), 1e+15f));
								let v1621 = u32(atomicAdd(&impulse_sums_[v1619 * 2u + 16u], i32(v1620.x)));
								let v1622 = (u32((v1621 > (v1620.x ^ 4294967295u))) + vec2u(v1620.y >> 0u, 0u).x);
								if (v1622 != 0u) {
									atomicAdd(&impulse_sums_[v1619 * 2u + 17u], i32(v1622));
								}
								let v1623 = wide_from_float(min(max((v1608 * 16777216f), (-1e+15f)), 1e+15f));
								let v1624 = u32(atomicAdd(&impulse_sums_[v1619 * 2u + 18u], i32(v1623.x)));
								let v1625 = (u32((v1624 > (v1623.x ^ 4294967295u))) + vec2u(v1623.y >> 0u, 0u).x);
								if (v1625 != 0u) {
									atomicAdd(&impulse_sums_[v1619 * 2u + 19u], i32(v1625));
								}
								let v1626 = wide_from_float(min(max((v1609 * 16777216f), (-1e+15f)), 1e+15f));
								let v1627 = u32(atomicAdd(&impulse_sums_[v1619 * 2u + 20u], i32(v1626.x)));
								let v1628 = (u32((v1627 > (v1626.x ^ 4294967295u))) + vec2u(v1626.y >> 0u, 0u).x);
								if (v1628 != 0u) {
									atomicAdd(&impulse_sums_[v1619 * 2u + 21u], i32(v1628));
								}
								let v1629 = wide_from_float(min(max((v1616 * 16777216f), (-1e+15f)), 1e+15f));
								let v1630 = u32(atomicAdd(&impulse_sums_[v1619 * 2u + 22u], i32(v1629.x)));
								let v1631 = (u32((v1630 > (v1629.x ^ 4294967295u))) + vec2u(v1629.y >> 0u, 0u).x);
								if (v1631 != 0u) {
									atomicAdd(&impulse_sums_[v1619 * 2u + 23u], i32(v1631));
								}
								let v1632 = wide_from_float(min(max((v1617 * 16777216f), (-1e+15f)), 1e+15f));
								let v1633 = u32(atomicAdd(&impulse_sums_[v1619 * 2u + 24u], i32(v1632.x)));
								let v1634 = (u32((v1633 > (v1632.x ^ 4294967295u))) + vec2u(v1632.y >> 0u, 0u).x);
								if (v1634 != 0u) {
									atomicAdd(&impulse_sums_[v1619 * 2u + 25u], i32(v1634));
								}
								let v1635 = wide_from_float(min(max((v1618 * 16777216f), (-1e+15f)), 1e+15f));
								let v1636 = u32(atomicAdd(&impulse_sums_[v1619 * 2u + 26u], i32(v1635.x)));
								let v1637 = (u32((v1636 > (v1635.x ^ 4294967295u))) + vec2u(v1635.y >> 0u, 0u).x);
								if (v1637 != 0u) {
									atomicAdd(&impulse_sums_[v1619 * 2u + 27u], i32(v1637));
								}
								let v1638 = wide_from_float(min(max((v1600 * 16777216f), (-1e+15f)), 1e+15f));
								let v1639 = u32(atomicAdd(&impulse_sums_[v1619 * 2u + 28u], i32(v1638.x)));
								let v1640 = (u32((v1639 > (v1638.x ^ 4294967295u))) + vec2u(v1638.y >> 0u, 0u).x);
								if (v1640 != 0u) {
									atomicAdd(&impulse_sums_[v1619 * 2u + 29u], i32(v1640));
								}
								let v1641 = wide_from_float(min(max(((v1600 * v1601) * 16777216f), (-1e+15f)), 1e+15f));
								let v1642 = u32(atomicAdd(&impulse_sums_[v1619 * 2u + 30u], i32(v1641.x)));
								let v1643 = (u32((v1642 > (v1641.x ^ 4294967295u))) + vec2u(v1641.y >> 0u, 0u).x);
								if (v1643 != 0u) {
									atomicAdd(&impulse_sums_[v1619 * 2u + 31u], i32(v1643));
								}
								if v1602 {
									atomicMax(&impulse_sums_[v1619 * 2u + 54u], i32(bitcast<u32>((1f / max(v1601, 1e-20f)))));
								}
							}
						}
						var v1644 = true;
						if (materials_[v56 + 4u].x != 0u) {
							let v1645 = (v1598 * bitcast<f32>(materials_[v56 + 1u].x));
							let v1646 = (v1581 * v1645);
							let v1647 = (v1583 * v1645);
							let v1648 = (v1585 * v1645);
							if (v1590 != 4294967295u) {
								let v1649 = v1545 + v1590 * 25u;
								let v1650 = colliders_[v1649 + 22u];
								let v1651 = bitcast<f32>(v1650.z);
								if (!(v1651 == 0f)) {
									if (!(((v1648 * v1648) + ((v1646 * v1646) + (v1647 * v1647))) == 0f)) {
										let v1652 = colliders_[v1649 + 19u];
										let v1653 = colliders_[v1649 + 20u];
										let v1654 = (v44 - bitcast<f32>(v1652.w));
										let v1655 = (v45 - bitcast<f32>(v1653.x));
										let v1656 = (v46 - bitcast<f32>(v1653.y));
										let v1657 = (1f / v1651);
										let v1658 = (v1657 * ((v1647 * v1656) - (v1648 * v1655)));
										let v1659 = (v1657 * ((v1648 * v1654) - (v1646 * v1656)));
										let v1660 = (v1657 * ((v1646 * v1655) - (v1647 * v1654)));
										let v1661 = v1546 * 2u + v1590 * 31u;
										let v1662 = wide_from_float(min(max((v1646 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1663 = u32(atomicAdd(&impulse_sums_[v1661 * 2u], i32(v1662.x)));
										let v1664 = (u32((v1663 > (v1662.x ^ 4294967295u))) + vec2u(v1662.y >> 0u, 0u).x);
										if (v1664 != 0u) {
											atomicAdd(&impulse_sums_[v1661 * 2u + 1u], i32(v1664));
										}
										let v1665 = wide_from_float(min(max((v1647 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1666 = u32(atomicAdd(&impulse_sums_[v1661 * 2u + 2u], i32(v1665.x)));
										let v1667 = (u32((v1666 > (v1665.x ^ 4294967295u))) + vec2u(v1665.y >> 0u, 0u).x);
										if (v1667 != 0u) {
											atomicAdd(&impulse_sums_[v1661 * 2u + 3u], i32(v1667));
										}
										let v1668 = wide_from_float(min(max((v1648 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1669 = u32(atomicAdd(&impulse_sums_[v1661 * 2u + 4u], i32(v1668.x)));
										let v1670 = (u32((v1669 > (v1668.x ^ 4294967295u))) + vec2u(v1668.y >> 0u, 0u).x);
										if (v1670 != 0u) {
											atomicAdd(&impulse_sums_[v1661 * 2u + 5u], i32(v1670));
										}
										let v1671 = wide_from_float(min(max((v1658 * 16777216f), (-1e+15f)), 1e+15f));
										let v1672 = u32(atomicAdd(&impulse_sums_[v1661 * 2u + 6u], i32(v1671.x)));
										let v1673 = (u32((v1672 > (v1671.x ^ 4294967295u))) + vec2u(v1671.y >> 0u, 0u).x);
										if (v1673 != 0u) {
											atomicAdd(&impulse_sums_[v1661 * 2u + 7u], i32(v1673));
										}
										let v1674 = wide_from_float(min(max((v1659 * 16777216f), (-1e+15f)), 1e+15f));
										let v1675 = u32(atomicAdd(&impulse_sums_[v1661 * 2u + 8u], i32(v1674.x)));
										let v1676 = (u32((v1675 > (v1674.x ^ 4294967295u))) + vec2u(v1674.y >> 0u, 0u).x);
										if (v1676 != 0u) {
											atomicAdd(&impulse_sums_[v1661 * 2u + 9u], i32(v1676));
										}
										let v1677 = wide_from_float(min(max((v1660 * 16777216f), (-1e+15f)), 1e+15f));
										let v1678 = u32(atomicAdd(&impulse_sums_[v1661 * 2u + 10u], i32(v1677.x)));
										let v1679 = (u32((v1678 > (v1677.x ^ 4294967295u))) + vec2u(v1677.y >> 0u, 0u).x);
										if (v1679 != 0u) {
											atomicAdd(&impulse_sums_[v1661 * 2u + 11u], i32(v1679));
										}
									}
								}
							}
							v1644 = false;
						}
						var v1680 = v1595;
						var v1681 = v1594;
						var v1682 = v1593;
						if v1644 {
							let v1683 = stack[0u];
							if (v1547 & (v1683 > 1u)) {
								let v1684 = (max(v1598, 0f) * bitcast<f32>(materials_[v56 + 1u].x));
								let v1685 = (v1590 == 4294967295u);
								let v1686 = (!v1685);
								let v1687 = v1545 + v1590 * 25u;
								let v1688 = select(v1549, true, v1685);
								let v1689 = (!v1688);
								let v1690 = v1546 * 2u + v1590 * 31u;
								var v1691 = 0u;
								loop {
									let v1692 = v1691;
									let v1693 = v1692 * 2u;
									let v1694 = stack[v1693 * 4u + 1u];
									let v1695 = bitcast<f32>(v1694);
									let v1696 = stack[v1693 * 4u + 2u];
									let v1697 = bitcast<f32>(v1696);
									let v1698 = stack[v1693 * 4u + 3u];
									let v1699 = bitcast<f32>(v1698);
									let v1700 = stack[v1693 * 4u + 4u];
									let v1701 = bitcast<f32>(v1700);
									let v1702 = stack[v1693 * 4u + 5u];
									let v1703 = bitcast<f32>(v1702);
									let v1704 = stack[v1693 * 4u + 6u];
									if (v1704 != 4294967295u) {
										let v1705 = v1545 + v1704 * 25u;
										let v1706 = colliders_[v1705 + 22u];
										if (v1706.w != 4294967295u) {
											var v1707 = v1688;
											if v1689 {
												let v1708 = colliders_[v1687 + 22u];
												var v1709 = true;
												if (v1708.w != 4294967295u) {
													var v1710 = false;
													if (v1708.w != v1706.w) {
														let v1711 = colliders_[v1687 + 22u];
														let v1712 = colliders_[v1705 + 22u];
														v1710 = (!(bitcast<f32>(v1711.z) <= bitcast<f32>(v1712.z)));
													}
													v1709 = v1710;
												}
												v1707 = v1709;
											}
											if v1707 {
												let v1713 = (((v1581 * v1695) + (v1583 * v1697)) + (v1585 * v1699));
												let v1714 = colliders_[v1705 + 23u];
												let v1715 = bitcast<f32>(v1714.z);
												let v1716 = bitcast<f32>(v1714.w);
												let v1717 = colliders_[v1705 + 24u];
												let v1718 = bitcast<f32>(v1717.x);
												let v1719 = colliders_[v1705 + 19u];
												let v1720 = colliders_[v1705 + 20u];
												let v1721 = colliders_[v1705 + 17u];
												let v1722 = colliders_[v1705 + 18u];
												let v1723 = (bitcast<f32>(v1719.w) + (((v1715 * bitcast<f32>(v1721.z)) + (v1716 * bitcast<f32>(v1722.y))) + (v1718 * bitcast<f32>(v1719.x))));
												let v1724 = (bitcast<f32>(v1720.x) + (((v1715 * bitcast<f32>(v1721.w)) + (v1716 * bitcast<f32>(v1722.z))) + (v1718 * bitcast<f32>(v1719.y))));
												let v1725 = (bitcast<f32>(v1720.y) + (((v1715 * bitcast<f32>(v1722.x)) + (v1716 * bitcast<f32>(v1722.w))) + (v1718 * bitcast<f32>(v1719.z))));
												let v1726 = (v1550 + v1701);
												let v1727 = ((v44 - (v1695 * v1726)) - v1723);
												let v1728 = ((v45 - (v1697 * v1726)) - v1724);
												let v1729 = ((v46 - (v1699 * v1726)) - v1725);
												let v1730 = (min(max(((1.25f - ((v1701 * 0.5f) / v36)) * 1.3333334f), 0f), 1f) * (v1703 * (v1551 * ((((v1695 - (v1581 * v1713)) * v1727) + ((v1697 - (v1583 * v1713)) * v1728)) + ((v1699 - (v1585 * v1713)) * v1729)))));
												let v1731 = (min(max(((1.2f - (v1548 * (v1587 - (v1701 * v1713)))) * 2.4999998f), 0f), 1f) * v1730);
												if (!(v1731 == 0f)) {
													let v1732 = (v1591 * (v1589 * v1731));
													let v1733 = v1546 * 2u + v1704 * 31u;
													let v1734 = wide_from_float(min(max(((v1581 * v1732) * 16777216f), (-1e+15f)), 1e+15f));
													let v1735 = u32(atomicAdd(&impulse_sums_[v1733 * 2u + 44u], i32(v1734.x)));
													let v1736 = (u32((v1735 > (v1734.x ^ 4294967295u))) + vec2u(v1734.y >> 0u, 0u).x);
													if (v1736 != 0u) {
														atomicAdd(&impulse_sums_[v1733 * 2u + 45u], i32(v1736));
													}
													let v1737 = wide_from_float(min(max(((v1583 * v1732) * 16777216f), (-1e+15f)), 1e+15f));
													let v1738 = u32(atomicAdd(&impulse_sums_[v1733 * 2u + 46u], i32(v1737.x)));
													let v1739 = (u32((v1738 > (v1737.x ^ 4294967295u))) + vec2u(v1737.y >> 0u, 0u).x);
													if (v1739 != 0u) {
														atomicAdd(&impulse_sums_[v1733 * 2u + 47u], i32(v1739));
													}
													let v1740 = wide_from_float(min(max(((v1585 * v1732) * 16777216f), (-1e+15f)), 1e+15f));
													let v1741 = u32(atomicAdd(&impulse_sums_[v1733 * 2u + 48u], i32(v1740.x)));
													let v1742 = (u32((v1741 > (v1740.x ^ 4294967295u))) + vec2u(v1740.y >> 0u, 0u).x);
													if (v1742 != 0u) {
														atomicAdd(&impulse_sums_[v1733 * 2u + 49u], i32(v1742));
													}
													let v1743 = wide_from_float(min(max((v1732 * 16777216f), (-1e+15f)), 1e+15f));
													let v1744 = u32(atomicAdd(&impulse_sums_[v1733 * 2u + 50u], i32(v1743.x)));
													let v1745 = (u32((v1744 > (v1743.x ^ 4294967295u))) + vec2u(v1743.y >> 0u, 0u).x);
													if (v1745 != 0u) {
														atomicAdd(&impulse_sums_[v1733 * 2u + 51u], i32(v1745));
													}
													let v1746 = (v1723 + (v1727 * 0.6666667f));
													let v1747 = (v1724 + (v1728 * 0.6666667f));
													let v1748 = (v1725 + (v1729 * 0.6666667f));
													let v1749 = (v1684 * v1731);
													let v1750 = (v1581 * v1749);
													let v1751 = (v1583 * v1749);
													let v1752 = (v1585 * v1749);
													let v1753 = colliders_[v1705 + 19u];
													let v1754 = colliders_[v1705 + 20u];
													let v1755 = (v1746 - bitcast<f32>(v1753.w));
													let v1756 = (v1747 - bitcast<f32>(v1754.x));
													let v1757 = (v1748 - bitcast<f32>(v1754.y));
													let v1758 = colliders_[v1705 + 22u];
													let v1759 = (1f / bitcast<f32>(v1758.z));
													let v1760 = (v1759 * ((v1752 * v1756) - (v1751 * v1757)));
													let v1761 = (v1759 * ((v1750 * v1757) - (v1752 * v1755)));
													let v1762 = (((v1751 * v1755) - (v1750 * v1756)) * v1759);
													let v1763 = wide_from_float(min(max((v1750 * 16777216f), (-1e+15f)), 1e+15f));
													let v1764 = u32(atomicAdd(&impulse_sums_[v1733 * 2u + 32u], i32(v1763.x)));
													let v1765 = (u32((v1764 > (v1763.x ^ 4294967295u))) + vec2u(v1763.y >> 0u, 0u).x);
													if (v1765 != 0u) {
														atomicAdd(&impulse_sums_[v1733 * 2u + 33u], i32(v1765));
													}
													let v1766 = wide_from_float(min(max((v1751 * 16777216f), (-1e+15f)), 1e+15f));
													let v1767 = u32(atomicAdd(&impulse_sums_[v1733 * 2u + 34u], i32(v1766.x)));
													let v1768 = (u32((v1767 > (v1766.x ^ 4294967295u))) + vec2u(v1766.y >> 0u, 0u).x);
													if (v1768 != 0u) {
														atomicAdd(&impulse_sums_[v1733 * 2u + 35u], i32(v1768));
													}
													let v1769 = wide_from_float(min(max((v1752 * 16777216f), (-1e+15f)), 1e+15f));
													let v1770 = u32(atomicAdd(&impulse_sums_[v1733 * 2u + 36u], i32(v1769.x)));
													let v1771 = (u32((v1770 > (v1769.x ^ 4294967295u))) + vec2u(v1769.y >> 0u, 0u).x);
													if (v1771 != 0u) {
														atomicAdd(&impulse_sums_[v1733 * 2u + 37u], i32(v1771));
													}
													let v1772 = wide_from_float(min(max((v1760 * 16777216f), (-1e+15f)), 1e+15f));
													let v1773 = u32(atomicAdd(&impulse_sums_[v1733 * 2u + 38u], i32(v1772.x)));
													let v1774 = (u32((v1773 > (v1772.x ^ 4294967295u))) + vec2u(v1772.y >> 0u, 0u).x);
													if (v1774 != 0u) {
														atomicAdd(&impulse_sums_[v1733 * 2u + 39u], i32(v1774));
													}
													let v1775 = wide_from_float(min(max((v1761 * 16777216f), (-1e+15f)), 1e+15f));
													let v1776 = u32(atomicAdd(&impulse_sums_[v1733 * 2u + 40u], i32(v1775.x)));
													let v1777 = (u32((v1776 > (v1775.x ^ 4294967295u))) + vec2u(v1775.y >> 0u, 0u).x);
													if (v1777 != 0u) {
														atomicAdd(&impulse_sums_[v1733 * 2u + 41u], i32(v1777));
													}
													let v1778 = wide_from_float(min(max((v1762 * 16777216f), (-1e+15f)), 1e+15f));
													let v1779 = u32(atomicAdd(&impulse_sums_[v1733 * 2u + 42u], i32(v1778.x)));
													let v1780 = (u32((v1779 > (v1778.x ^ 4294967295u))) + vec2u(v1778.y >> 0u, 0u).x);
													if (v1780 != 0u) {
														atomicAdd(&impulse_sums_[v1733 * 2u + 43u], i32(v1780));
													}
													let v1781 = u32(atomicLoad(&impulse_sums_[v1733 * 2u + 55u]));
													let v1782 = (1f - bitcast<f32>(v1781));
													let v1783 = (v1750 * v1782);
													let v1784 = (v1751 * v1782);
													let v1785 = (v1752 * v1782);
													if v1686 {
														let v1786 = colliders_[v1687 + 22u];
														let v1787 = bitcast<f32>(v1786.z);
														if (!(v1787 == 0f)) {
															if (!(((v1785 * v1785) + ((v1783 * v1783) + (v1784 * v1784))) == 0f)) {
																let v1788 = colliders_[v1687 + 19u];
																let v1789 = colliders_[v1687 + 20u];
																let v1790 = (v1746 - bitcast<f32>(v1788.w));
																let v1791 = (v1747 - bitcast<f32>(v1789.x));
																let v1792 = (v1748 - bitcast<f32>(v1789.y));
																let v1793 = (1f / v1787);
																let v1794 = (v1793 * ((v1784 * v1792) - (v1785 * v1791)));
																let v1795 = (v1793 * ((v1785 * v1790) - (v1783 * v1792)));
																let v1796 = (v1793 * ((v1783 * v1791) - (v1784 * v1790)));
																let v1797 = wide_from_float(min(max((v1783 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v1798 = u32(atomicAdd(&impulse_sums_[v1690 * 2u], i32(v1797.x)));
																let v1799 = (u32((v1798 > (v1797.x ^ 4294967295u))) + vec2u(v1797.y >> 0u, 0u).x);
																if (v1799 != 0u) {
																	atomicAdd(&impulse_sums_[v1690 * 2u + 1u], i32(v1799));
																}
																let v1800 = wide_from_float(min(max((v1784 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v1801 = u32(atomicAdd(&impulse_sums_[v1690 * 2u + 2u], i32(v1800.x)));
																let v1802 = (u32((v1801 > (v1800.x ^ 4294967295u))) + vec2u(v1800.y >> 0u, 0u).x);
																if (v1802 != 0u) {
																	atomicAdd(&impulse_sums_[v1690 * 2u + 3u], i32(v1802));
																}
																let v1803 = wide_from_float(min(max((v1785 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v1804 = u32(atomicAdd(&impulse_sums_[v1690 * 2u + 4u], i32(v1803.x)));
																let v1805 = (u32((v1804 > (v1803.x ^ 4294967295u))) + vec2u(v1803.y >> 0u, 0u).x);
																if (v1805 != 0u) {
																	atomicAdd(&impulse_sums_[v1690 * 2u + 5u], i32(v1805));
																}
																let v1806 = wide_from_float(min(max((v1794 * 16777216f), (-1e+15f)), 1e+15f));
																let v1807 = u32(atomicAdd(&impulse_sums_[v1690 * 2u + 6u], i32(v1806.x)));
																let v1808 = (u32((v1807 > (v1806.x ^ 4294967295u))) + vec2u(v1806.y >> 0u, 0u).x);
																if (v1808 != 0u) {
																	atomicAdd(&impulse_sums_[v1690 * 2u + 7u], i32(v1808));
																}
																let v1809 = wide_from_float(min(max((v1795 * 16777216f), (-1e+15f)), 1e+15f));
																let v1810 = u32(atomicAdd(&impulse_sums_[v1690 * 2u + 8u], i32(v1809.x)));
																let v1811 = (u32((v1810 > (v1809.x ^ 4294967295u))) + vec2u(v1809.y >> 0u, 0u).x);
																if (v1811 != 0u) {
																	atomicAdd(&impulse_sums_[v1690 * 2u + 9u], i32(v1811));
																}
																let v1812 = wide_from_float(min(max((v1796 * 16777216f), (-1e+15f)), 1e+15f));
																let v1813 = u32(atomicAdd(&impulse_sums_[v1690 * 2u + 10u], i32(v1812.x)));
																let v1814 = (u32((v1813 > (v1812.x ^ 4294967295u))) + vec2u(v1812.y >> 0u, 0u).x);
																if (v1814 != 0u) {
																	atomicAdd(&impulse_sums_[v1690 * 2u + 11u], i32(v1814));
																}
															}
														}
													}
												}
											}
										}
									}
									let v1815 = (v1692 + 1u);
									let v1816 = stack[0u];
									if (v1815 >= v1816) {
										break;
									}
									else {
										v1691 = v1815;
										continue;
									}
								}
							}
							let v1817 = (v1590 != 4294967295u);
							var v1818 = v1562;
							var v1819 = v1563;
							var v1820 = v1564;
							if v1817 {
								let v1821 = v1545 + v1590 * 25u;
								let v1822 = colliders_[v1821 + 20u];
								let v1823 = colliders_[v1821 + 21u];
								let v1824 = bitcast<f32>(v1823.y);
								let v1825 = bitcast<f32>(v1823.z);
								let v1826 = bitcast<f32>(v1823.w);
								let v1827 = colliders_[v1821 + 19u];
								let v1828 = (v44 - bitcast<f32>(v1827.w));
								let v1829 = (v45 - bitcast<f32>(v1822.x));
								let v1830 = (v46 - bitcast<f32>(v1822.y));
								v1818 = (bitcast<f32>(v1822.z) + ((v1825 * v1830) - (v1826 * v1829)));
								v1819 = (bitcast<f32>(v1822.w) + ((v1826 * v1828) - (v1824 * v1830)));
								v1820 = (bitcast<f32>(v1823.x) + ((v1824 * v1829) - (v1825 * v1828)));
							}
							let v1831 = (v52 - v1818);
							let v1832 = (v53 - v1819);
							let v1833 = (v54 - v1820);
							var v1834 = (-1f);
							if v1817 {
								let v1835 = v1545 + v1590 * 25u;
								let v1836 = colliders_[v1835 + 22u];
								v1834 = bitcast<f32>(v1836.x);
							}
							let v1837 = (((v1581 * v1831) + (v1583 * v1832)) + (v1585 * v1833));
							var v1838 = f32();
							var v1839 = f32();
							var v1840 = f32();
							var v1841 = true;
							if (!(v1834 < 0f)) {
								let v1842 = ((v1831 - (v1581 * v1837)) * 0.3f);
								let v1843 = ((v1832 - (v1583 * v1837)) * 0.3f);
								let v1844 = ((v1833 - (v1585 * v1837)) * 0.3f);
								let v1845 = (max(v1598, 0f) * v1834);
								let v1846 = ((v1844 * v1844) + ((v1842 * v1842) + (v1843 * v1843)));
								var v1847 = v1844;
								var v1848 = v1843;
								var v1849 = v1842;
								if (v1846 > (v1845 * v1845)) {
									let v1850 = (v1845 * inverseSqrt(v1846));
									v1847 = (v1844 * v1850);
									v1848 = (v1843 * v1850);
									v1849 = (v1842 * v1850);
								}
								v1838 = v1847;
								v1839 = v1848;
								v1840 = v1849;
								v1841 = false;
							}
							var v1851 = v1840;
							var v1852 = v1839;
							var v1853 = v1838;
							if v1841 {
								let v1854 = min(((v384 * ((v1589 * v1591) * (v1565 + (sqrt((((v1831 * v1831) + (v1832 * v1832)) + (v1833 * v1833))) * 0.003f)))) / v37), 0.3f);
								v1851 = (v1831 * v1854);
								v1852 = (v1832 * v1854);
								v1853 = (v1833 * v1854);
							}
							var v1855 = 0f;
							if v1817 {
								let v1856 = v1545 + v1590 * 25u;
								let v1857 = colliders_[v1856 + 22u];
								v1855 = select(v1591, 0f, (v1857.w == 4294967295u));
							}
							let v1858 = (v1837 * (v1855 * (-0.02f)));
							let v1859 = ((v1581 * v1858) - v1851);
							let v1860 = ((v1583 * v1858) - v1852);
							let v1861 = ((v1585 * v1858) - v1853);
							let v1862 = (v1593 + v1859);
							let v1863 = (v1594 + v1860);
							let v1864 = (v1595 + v1861);
							let v1865 = bitcast<f32>(materials_[v56 + 1u].x);
							let v1866 = (v1865 * ((v1581 * v1598) + v1859));
							let v1867 = (v1865 * ((v1583 * v1598) + v1860));
							let v1868 = (v1865 * ((v1585 * v1598) + v1861));
							if v1817 {
								let v1869 = v1545 + v1590 * 25u;
								let v1870 = colliders_[v1869 + 22u];
								let v1871 = bitcast<f32>(v1870.z);
								if (!(v1871 == 0f)) {
									if (!(((v1868 * v1868) + ((v1866 * v1866) + (v1867 * v1867))) == 0f)) {
										let v1872 = colliders_[v1869 + 19u];
										let v1873 = colliders_[v1869 + 20u];
										let v1874 = (v44 - bitcast<f32>(v1872.w));
										let v1875 = (v45 - bitcast<f32>(v1873.x));
										let v1876 = (v46 - bitcast<f32>(v1873.y));
										let v1877 = (1f / v1871);
										let v1878 = (v1877 * ((v1867 * v1876) - (v1868 * v1875)));
										let v1879 = (v1877 * ((v1868 * v1874) - (v1866 * v1876)));
										let v1880 = (v1877 * ((v1866 * v1875) - (v1867 * v1874)));
										let v1881 = v1546 * 2u + v1590 * 31u;
										let v1882 = wide_from_float(min(max((v1866 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1883 = u32(atomicAdd(&impulse_sums_[v1881 * 2u], i32(v1882.x)));
										let v1884 = (u32((v1883 > (v1882.x ^ 4294967295u))) + vec2u(v1882.y >> 0u, 0u).x);
										if (v1884 != 0u) {
											atomicAdd(&impulse_sums_[v1881 * 2u + 1u], i32(v1884));
										}
										let v1885 = wide_from_float(min(max((v1867 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1886 = u32(atomicAdd(&impulse_sums_[v1881 * 2u + 2u], i32(v1885.x)));
										let v1887 = (u32((v1886 > (v1885.x ^ 4294967295u))) + vec2u(v1885.y >> 0u, 0u).x);
										if (v1887 != 0u) {
											atomicAdd(&impulse_sums_[v1881 * 2u + 3u], i32(v1887));
										}
										let v1888 = wide_from_float(min(max((v1868 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1889 = u32(atomicAdd(&impulse_sums_[v1881 * 2u + 4u], i32(v1888.x)));
										let v1890 = (u32((v1889 > (v1888.x ^ 4294967295u))) + vec2u(v1888.y >> 0u, 0u).x);
										if (v1890 != 0u) {
											atomicAdd(&impulse_sums_[v1881 * 2u + 5u], i32(v1890));
										}
										let v1891 = wide_from_float(min(max((v1878 * 16777216f), (-1e+15f)), 1e+15f));
										let v1892 = u32(atomicAdd(&impulse_sums_[v1881 * 2u + 6u], i32(v1891.x)));
										let v1893 = (u32((v1892 > (v1891.x ^ 4294967295u))) + vec2u(v1891.y >> 0u, 0u).x);
										if (v1893 != 0u) {
											atomicAdd(&impulse_sums_[v1881 * 2u + 7u], i32(v1893));
										}
										let v1894 = wide_from_float(min(max((v1879 * 16777216f), (-1e+15f)), 1e+15f));
										let v1895 = u32(atomicAdd(&impulse_sums_[v1881 * 2u + 8u], i32(v1894.x)));
										let v1896 = (u32((v1895 > (v1894.x ^ 4294967295u))) + vec2u(v1894.y >> 0u, 0u).x);
										if (v1896 != 0u) {
											atomicAdd(&impulse_sums_[v1881 * 2u + 9u], i32(v1896));
										}
										let v1897 = wide_from_float(min(max((v1880 * 16777216f), (-1e+15f)), 1e+15f));
										let v1898 = u32(atomicAdd(&impulse_sums_[v1881 * 2u + 10u], i32(v1897.x)));
										let v1899 = (u32((v1898 > (v1897.x ^ 4294967295u))) + vec2u(v1897.y >> 0u, 0u).x);
										if (v1899 != 0u) {
											atomicAdd(&impulse_sums_[v1881 * 2u + 11u], i32(v1899));
										}
									}
								}
							}
							if (v1855 > 0f) {
								let v1900 = (v1855 * bitcast<f32>(materials_[v56 + 1u].x));
								let v1901 = v1545 + v1590 * 25u;
								let v1902 = colliders_[v1901 + 22u];
								if (v1902.w != 4294967295u) {
									let v1903 = v1566 * 2u + v1902.w * 77u;
									let v1904 = bodies_[v1903 + 4u];
									let v1905 = bodies_[v1903 + 5u];
									let v1906 = (v44 - bitcast<f32>(v1904.y));
									let v1907 = (v45 - bitcast<f32>(v1905.x));
									let v1908 = (v46 - bitcast<f32>(v1905.y));
									let v1909 = ((v1585 * v1907) - (v1583 * v1908));
									let v1910 = ((v1581 * v1908) - (v1585 * v1906));
									let v1911 = ((v1583 * v1906) - (v1581 * v1907));
									let v1912 = bodies_[v1903 + 66u];
									let v1913 = bodies_[v1903 + 67u];
									let v1914 = bodies_[v1903 + 68u];
									let v1915 = bodies_[v1903 + 69u];
									let v1916 = bodies_[v1903 + 70u];
									let v1917 = ((v1909 * (((bitcast<f32>(v1912.y) * v1909) + (v1910 * bitcast<f32>(v1914.x))) + (v1911 * bitcast<f32>(v1915.y)))) + (v1910 * (((bitcast<f32>(v1913.x) * v1909) + (v1910 * bitcast<f32>(v1914.y))) + (v1911 * bitcast<f32>(v1916.x)))));
									let v1918 = v1546 * 2u + v1590 * 31u;
									let v1919 = ((v1900 * (bitcast<f32>(v1912.x) + (v1917 + (v1911 * (((v1909 * bitcast<f32>(v1913.y)) + (v1910 * bitcast<f32>(v1915.x))) + (v1911 * bitcast<f32>(v1916.y))))))) * 16777216f);
									let v1920 = wide_from_float(min(max(v1919, (-1e+15f)), 1e+15f));
									let v1921 = u32(atomicAdd(&impulse_sums_[v1918 * 2u + 12u], i32(v1920.x)));
									let v1922 = (u32((v1921 > (v1920.x ^ 4294967295u))) + vec2u(v1920.y >> 0u, 0u).x);
									if (v1922 != 0u) {
										atomicAdd(&impulse_sums_[v1918 * 2u + 13u], i32(v1922));
									}
									let v1923 = wide_from_float(min(max((v1900 * 16777216f), (-1e+15f)), 1e+15f));
									let v1924 = u32(atomicAdd(&impulse_sums_[v1918 * 2u + 14u], i32(v1923.x)));
									let v1925 = (u32((v1924 > (v1923.x ^ 4294967295u))) + vec2u(v1923.y >> 0u, 0u).x);
									if (v1925 != 0u) {
										atomicAdd(&impulse_sums_[v1918 * 2u + 15u], i32(v1925));
									}
								}
							}
							v1680 = v1864;
							v1681 = v1863;
							v1682 = v1862;
						}
						let v1926 = (v1575 + 1u);
						let v1927 = stack[0u];
						if (v1926 >= v1927) {
							v1571 = v1927;
							v1572 = v1680;
							v1573 = v1681;
							v1574 = v1682;
							break;
						}
						else {
							v1567 = v1926;
							v1568 = v1680;
							v1569 = v1681;
							v1570 = v1682;
							continue;
						}
					}
					v1535 = v1572;
					v1536 = v1573;
					v1537 = v1574;
					v1538 = v1571;
				}
				let v1928 = (v52 + (v389 + v1537));
				let v1929 = (v53 + (v390 + v1536));
				let v1930 = (v54 + (v391 + v1535));
				var v1931 = v1930;
				var v1932 = v1929;
				var v1933 = v1928;
				var v1934 = v1538;
				if (!select(v289, true, v440)) {
					let v1935 = contacts_[v373 + 1u];
					let v1936 = bitcast<f32>(v1935.x);
					let v1937 = bitcast<f32>(v1935.y);
					let v1938 = bitcast<f32>(v1935.z);
					let v1939 = contacts_[v373];
					let v1940 = (((v1936 * bitcast<f32>(v1939.x)) + (v1937 * bitcast<f32>(v1939.y))) + (v1938 * bitcast<f32>(v1939.z)));
					var v1941 = v1538;
					var v1942 = v1928;
					var v1943 = v1929;
					var v1944 = v1930;
					if (v1940 < 0f) {
						let v1945 = (((v1936 * v1936) + (v1937 * v1937)) + (v1938 * v1938));
						var v1946 = v1930;
						var v1947 = v1929;
						var v1948 = v1928;
						var v1949 = v1538;
						if ((v1940 * v1940) > (v1945 * 0.85f)) {
							let v1950 = bitcast<f32>(materials_[v56 + 1u].x);
							let v1951 = (min(max((((v37 * v1945) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
							let v1952 = contacts_[v373 + 1u];
							let v1953 = signature_[12u].z;
							let v1954 = v1953 + v1952.w * 25u;
							let v1955 = colliders_[v1954 + 20u];
							let v1956 = colliders_[v1954 + 21u];
							let v1957 = bitcast<f32>(v1956.y);
							let v1958 = bitcast<f32>(v1956.z);
							let v1959 = bitcast<f32>(v1956.w);
							let v1960 = colliders_[v1954 + 19u];
							let v1961 = (v44 - bitcast<f32>(v1960.w));
							let v1962 = (v45 - bitcast<f32>(v1955.x));
							let v1963 = (v46 - bitcast<f32>(v1955.y));
							let v1964 = (v1951 * ((bitcast<f32>(v1955.z) + ((v1958 * v1963) - (v1959 * v1962))) - v1928));
							let v1965 = (v1951 * ((bitcast<f32>(v1955.w) + ((v1959 * v1961) - (v1957 * v1963))) - v1929));
							let v1966 = (v1951 * ((bitcast<f32>(v1956.x) + ((v1957 * v1962) - (v1958 * v1961))) - v1930));
							let v1967 = (v1950 * v1964);
							let v1968 = (v1950 * v1965);
							let v1969 = (v1950 * v1966);
							let v1970 = colliders_[v1954 + 22u];
							let v1971 = bitcast<f32>(v1970.z);
							if (!(v1971 == 0f)) {
								if (!(((v1969 * v1969) + ((v1967 * v1967) + (v1968 * v1968))) == 0f)) {
									let v1972 = (1f / v1971);
									let v1973 = (v1972 * ((v1963 * v1968) - (v1962 * v1969)));
									let v1974 = (v1972 * ((v1961 * v1969) - (v1963 * v1967)));
									let v1975 = (v1972 * ((v1962 * v1967) - (v1961 * v1968)));
									let v1976 = signature_[14u].z;
									let v1977 = v1976 * 2u + v1952.w * 31u;
									let v1978 = wide_from_float(min(max((v1967 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1979 = u32(atomicAdd(&impulse_sums_[v1977 * 2u], i32(v1978.x)));
									let v1980 = (u32((v1979 > (v1978.x ^ 4294967295u))) + vec2u(v1978.y >> 0u, 0u).x);
									if (v1980 != 0u) {
										atomicAdd(&impulse_sums_[v1977 * 2u + 1u], i32(v1980));
									}
									let v1981 = wide_from_float(min(max((v1968 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1982 = u32(atomicAdd(&impulse_sums_[v1977 * 2u + 2u], i32(v1981.x)));
									let v1983 = (u32((v1982 > (v1981.x ^ 4294967295u))) + vec2u(v1981.y >> 0u, 0u).x);
									if (v1983 != 0u) {
										atomicAdd(&impulse_sums_[v1977 * 2u + 3u], i32(v1983));
									}
									let v1984 = wide_from_float(min(max((v1969 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1985 = u32(atomicAdd(&impulse_sums_[v1977 * 2u + 4u], i32(v1984.x)));
									let v1986 = (u32((v1985 > (v1984.x ^ 4294967295u))) + vec2u(v1984.y >> 0u, 0u).x);
									if (v1986 != 0u) {
										atomicAdd(&impulse_sums_[v1977 * 2u + 5u], i32(v1986));
									}
									let v1987 = wide_from_float(min(max((v1973 * 16777216f), (-1e+15f)), 1e+15f));
									let v1988 = u32(atomicAdd(&impulse_sums_[v1977 * 2u + 6u], i32(v1987.x)));
									let v1989 = (u32((v1988 > (v1987.x ^ 4294967295u))) + vec2u(v1987.y >> 0u, 0u).x);
									if (v1989 != 0u) {
										atomicAdd(&impulse_sums_[v1977 * 2u + 7u], i32(v1989));
									}
									let v1990 = wide_from_float(min(max((v1974 * 16777216f), (-1e+15f)), 1e+15f));
									let v1991 = u32(atomicAdd(&impulse_sums_[v1977 * 2u + 8u], i32(v1990.x)));
									let v1992 = (u32((v1991 > (v1990.x ^ 4294967295u))) + vec2u(v1990.y >> 0u, 0u).x);
									if (v1992 != 0u) {
										atomicAdd(&impulse_sums_[v1977 * 2u + 9u], i32(v1992));
									}
									let v1993 = wide_from_float(min(max((v1975 * 16777216f), (-1e+15f)), 1e+15f));
									let v1994 = u32(atomicAdd(&impulse_sums_[v1977 * 2u + 10u], i32(v1993.x)));
									let v1995 = (u32((v1994 > (v1993.x ^ 4294967295u))) + vec2u(v1993.y >> 0u, 0u).x);
									if (v1995 != 0u) {
										atomicAdd(&impulse_sums_[v1977 * 2u + 11u], i32(v1995));
									}
								}
							}
							let v1996 = stack[0u];
							v1946 = (v1930 + v1966);
							v1947 = (v1929 + v1965);
							v1948 = (v1928 + v1964);
							v1949 = v1996;
						}
						v1941 = v1949;
						v1942 = v1948;
						v1943 = v1947;
						v1944 = v1946;
					}
					var v1997 = v1944;
					var v1998 = v1943;
					var v1999 = v1942;
					var v2000 = v1941;
					if (v1941 > 1u) {
						let v2001 = (v36 * 2.4f);
						var v2002 = 1u;
						var v2003 = false;
						var v2004 = bool();
						loop {
							let v2005 = v2002;
							let v2006 = v2003;
							let v2007 = v2005 * 2u;
							let v2008 = stack[v2007 * 4u + 1u];
							let v2009 = bitcast<f32>(v2008);
							let v2010 = stack[v2007 * 4u + 2u];
							let v2011 = bitcast<f32>(v2010);
							let v2012 = stack[v2007 * 4u + 3u];
							let v2013 = bitcast<f32>(v2012);
							let v2014 = stack[v2007 * 4u + 6u];
							var v2015 = 0u;
							var v2016 = v2006;
							var v2017 = bool();
							loop {
								let v2018 = v2015;
								let v2019 = v2016;
								let v2020 = v2018 * 2u;
								let v2021 = stack[v2020 * 4u + 1u];
								let v2022 = stack[v2020 * 4u + 2u];
								let v2023 = stack[v2020 * 4u + 3u];
								let v2024 = (((v2009 * bitcast<f32>(v2021)) + (v2011 * bitcast<f32>(v2022))) + (v2013 * bitcast<f32>(v2023)));
								var v2025 = true;
								if (v2024 <= (-0.999f)) {
									let v2026 = stack[v2007 * 4u + 4u];
									let v2027 = stack[v2020 * 4u + 4u];
									v2025 = (!((bitcast<f32>(v2026) + bitcast<f32>(v2027)) > v2001));
								}
								let v2028 = stack[v2020 * 4u + 6u];
								var v2029 = bool();
								var v2030 = true;
								if (v2014 != v2028) {
									let v2031 = stack[v2007 * 4u + 7u];
									let v2032 = stack[v2020 * 4u + 7u];
									v2029 = select(((abs(v2024) > 0.1f) & v2025), true, select(((((v2032 >> 0u) & 255u) & 1u) != 0u), true, ((((v2031 >> 0u) & 255u) & 1u) != 0u)));
									v2030 = false;
								}
								var v2033 = v2029;
								if v2030 {
									let v2034 = stack[v2007 * 4u + 7u];
									let v2035 = stack[v2020 * 4u + 7u];
									v2033 = (!select(((((v2035 >> 8u) & 255u) & 1u) != 0u), true, select(((((v2034 >> 8u) & 255u) & 1u) != 0u), true, (!(v2024 > 0.1f)))));
								}
								let v2036 = (v2019 | v2033);
								let v2037 = (v2018 + 1u);
								if (v2037 == v2005) {
									v2017 = v2036;
									break;
								}
								else {
									v2015 = v2037;
									v2016 = v2036;
									continue;
								}
							}
							let v2038 = (v2005 + 1u);
							if (v2038 == v1941) {
								v2004 = v2017;
								break;
							}
							else {
								v2002 = v2038;
								v2003 = v2017;
								continue;
							}
						}
						var v2039 = v1944;
						var v2040 = v1943;
						var v2041 = v1942;
						var v2042 = v1941;
						if v2004 {
							let v2043 = bitcast<f32>(materials_[v56 + 1u].x);
							let v2044 = stack[6u];
							var v2045 = f32();
							var v2046 = f32();
							var v2047 = f32();
							var v2048 = u32();
							var v2049 = f32();
							var v2050 = f32();
							var v2051 = f32();
							var v2052 = true;
							if (v2044 != 4294967295u) {
								let v2053 = signature_[12u].z;
								let v2054 = v2053 + v2044 * 25u;
								let v2055 = colliders_[v2054 + 20u];
								let v2056 = colliders_[v2054 + 21u];
								let v2057 = bitcast<f32>(v2056.y);
								let v2058 = bitcast<f32>(v2056.z);
								let v2059 = bitcast<f32>(v2056.w);
								let v2060 = colliders_[v2054 + 19u];
								let v2061 = (v44 - bitcast<f32>(v2060.w));
								let v2062 = (v45 - bitcast<f32>(v2055.x));
								let v2063 = (v46 - bitcast<f32>(v2055.y));
								let v2064 = bitcast<f32>(signature_[5u].y);
								let v2065 = bitcast<f32>(signature_[5u].z);
								let v2066 = bitcast<f32>(signature_[5u].w);
								let v2067 = bitcast<f32>(signature_[6u].x);
								let v2068 = bitcast<f32>(signature_[6u].y);
								let v2069 = bitcast<f32>(signature_[6u].z);
								let v2070 = (v384 + bitcast<f32>(signature_[1u].y));
								let v2071 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v2064 * v2070));
								let v2072 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v2065 * v2070));
								let v2073 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v2066 * v2070));
								v2045 = (bitcast<f32>(v2056.x) + ((v2057 * v2062) - (v2058 * v2061)));
								v2046 = (bitcast<f32>(v2055.w) + ((v2059 * v2061) - (v2057 * v2063)));
								v2047 = (bitcast<f32>(v2055.z) + ((v2058 * v2063) - (v2059 * v2062)));
								v2048 = v2053;
								v2049 = (v2064 + ((v2068 * v2073) - (v2072 * v2069)));
								v2050 = (v2065 + ((v2071 * v2069) - (v2067 * v2073)));
								v2051 = (v2066 + ((v2067 * v2072) - (v2068 * v2071)));
								v2052 = false;
							}
							var v2074 = v2051;
							var v2075 = v2050;
							var v2076 = v2049;
							var v2077 = v2048;
							var v2078 = v2047;
							var v2079 = v2046;
							var v2080 = v2045;
							if v2052 {
								let v2081 = bitcast<f32>(signature_[5u].y);
								let v2082 = bitcast<f32>(signature_[5u].z);
								let v2083 = bitcast<f32>(signature_[5u].w);
								let v2084 = (v384 + bitcast<f32>(signature_[1u].y));
								let v2085 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v2081 * v2084));
								let v2086 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v2082 * v2084));
								let v2087 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v2083 * v2084));
								let v2088 = bitcast<f32>(signature_[6u].x);
								let v2089 = bitcast<f32>(signature_[6u].y);
								let v2090 = bitcast<f32>(signature_[6u].z);
								let v2091 = (v2081 + ((v2089 * v2087) - (v2086 * v2090)));
								let v2092 = (v2082 + ((v2085 * v2090) - (v2088 * v2087)));
								let v2093 = (v2083 + ((v2088 * v2086) - (v2089 * v2085)));
								let v2094 = signature_[12u].z;
								v2074 = v2093;
								v2075 = v2092;
								v2076 = v2091;
								v2077 = v2094;
								v2078 = v2091;
								v2079 = v2092;
								v2080 = v2093;
							}
							let v2095 = (v1942 - v2078);
							let v2096 = (v1943 - v2079);
							let v2097 = (v1944 - v2080);
							var v2098 = 0u;
							var v2099 = sqrt((((v2095 * v2095) + (v2096 * v2096)) + (v2097 * v2097)));
							var v2100 = f32();
							loop {
								let v2101 = v2098;
								let v2102 = v2099;
								let v2103 = v2101 * 2u;
								let v2104 = stack[v2103 * 4u + 6u];
								var v2105 = v2076;
								var v2106 = v2075;
								var v2107 = v2074;
								if (v2104 != 4294967295u) {
									let v2108 = v2077 + v2104 * 25u;
									let v2109 = colliders_[v2108 + 20u];
									let v2110 = colliders_[v2108 + 21u];
									let v2111 = bitcast<f32>(v2110.y);
									let v2112 = bitcast<f32>(v2110.z);
									let v2113 = bitcast<f32>(v2110.w);
									let v2114 = colliders_[v2108 + 19u];
									let v2115 = (v44 - bitcast<f32>(v2114.w));
									let v2116 = (v45 - bitcast<f32>(v2109.x));
									let v2117 = (v46 - bitcast<f32>(v2109.y));
									v2105 = (bitcast<f32>(v2109.z) + ((v2112 * v2117) - (v2113 * v2116)));
									v2106 = (bitcast<f32>(v2109.w) + ((v2113 * v2115) - (v2111 * v2117)));
									v2107 = (bitcast<f32>(v2110.x) + ((v2111 * v2116) - (v2112 * v2115)));
								}
								let v2118 = (v2105 - v2078);
								let v2119 = (v2106 - v2079);
								let v2120 = (v2107 - v2080);
								let v2121 = max((sqrt((((v2118 * v2118) + (v2119 * v2119)) + (v2120 * v2120))) * 1e+02f), v2102);
								let v2122 = (v2101 + 1u);
								if (v2122 == v1941) {
									v2100 = v2121;
									break;
								}
								else {
									v2098 = v2122;
									v2099 = v2121;
									continue;
								}
							}
							let v2123 = ((v40 * 0.3f) * sqrt((abs(v48) / v2043)));
							var v2124 = v1944;
							var v2125 = v1943;
							var v2126 = v1942;
							var v2127 = v1941;
							if (!(v2100 >= v2123)) {
								let v2128 = (((1f - (v2100 / v2123)) * 0.5f) / f32(v1941));
								let v2129 = (v2043 * v2128);
								let v2130 = wide_from_float(min(max((v2129 * 16777216f), (-1e+15f)), 1e+15f));
								let v2131 = (v2130.x ^ 4294967295u);
								let v2132 = vec2u(v2130.y >> 0u, 0u).x;
								let v2133 = signature_[14u].z;
								let v2134 = signature_[13u].z;
								var v2135 = 0u;
								var v2136 = v1944;
								var v2137 = v1943;
								var v2138 = v1942;
								var v2139 = u32();
								var v2140 = f32();
								var v2141 = f32();
								var v2142 = f32();
								loop {
									let v2143 = v2135;
									let v2144 = v2136;
									let v2145 = v2137;
									let v2146 = v2138;
									let v2147 = v2143 * 2u;
									let v2148 = stack[v2147 * 4u + 6u];
									let v2149 = (v2148 != 4294967295u);
									var v2150 = v2076;
									var v2151 = v2075;
									var v2152 = v2074;
									if v2149 {
										let v2153 = v2077 + v2148 * 25u;
										let v2154 = colliders_[v2153 + 20u];
										let v2155 = colliders_[v2153 + 21u];
										let v2156 = bitcast<f32>(v2155.y);
										let v2157 = bitcast<f32>(v2155.z);
										let v2158 = bitcast<f32>(v2155.w);
										let v2159 = colliders_[v2153 + 19u];
										let v2160 = (v44 - bitcast<f32>(v2159.w));
										let v2161 = (v45 - bitcast<f32>(v2154.x));
										let v2162 = (v46 - bitcast<f32>(v2154.y));
										v2150 = (bitcast<f32>(v2154.z) + ((v2157 * v2162) - (v2158 * v2161)));
										v2151 = (bitcast<f32>(v2154.w) + ((v2158 * v2160) - (v2156 * v2162)));
										v2152 = (bitcast<f32>(v2155.x) + ((v2156 * v2161) - (v2157 * v2160)));
									}
									let v2163 = (v2128 * (v2150 - v1942));
									let v2164 = (v2128 * (v2151 - v1943));
									let v2165 = (v2128 * (v2152 - v1944));
									let v2166 = (v2146 + v2163);
									let v2167 = (v2145 + v2164);
									let v2168 = (v2144 + v2165);
									let v2169 = (v2043 * v2163);
									let v2170 = (v2043 * v2164);
									let v2171 = (v2043 * v2165);
									if v2149 {
										let v2172 = v2077 + v2148 * 25u;
										let v2173 = colliders_[v2172 + 22u];
										let v2174 = bitcast<f32>(v2173.z);
										if (!(v2174 == 0f)) {
											if (!((((v2169 * v2169) + (v2170 * v2170)) + (v2171 * v2171)) == 0f)) {
												let v2175 = colliders_[v2172 + 19u];
												let v2176 = colliders_[v2172 + 20u];
												let v2177 = (v44 - bitcast<f32>(v2175.w));
												let v2178 = (v45 - bitcast<f32>(v2176.x));
												let v2179 = (v46 - bitcast<f32>(v2176.y));
												let v2180 = (1f / v2174);
												let v2181 = (v2180 * ((v2170 * v2179) - (v2171 * v2178)));
												let v2182 = (v2180 * ((v2171 * v2177) - (v2169 * v2179)));
												let v2183 = (v2180 * ((v2169 * v2178) - (v2170 * v2177)));
												let v2184 = v2133 * 2u + v2148 * 31u;
												let v2185 = wide_from_float(min(max((v2169 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2186 = u32(atomicAdd(&impulse_sums_[v2184 * 2u], i32(v2185.x)));
												let v2187 = (u32((v2186 > (v2185.x ^ 4294967295u))) + vec2u(v2185.y >> 0u, 0u).x);
												if (v2187 != 0u) {
													atomicAdd(&impulse_sums_[v2184 * 2u + 1u], i32(v2187));
												}
												let v2188 = wide_from_float(min(max((v2170 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2189 = u32(atomicAdd(&impulse_sums_[v2184 * 2u + 2u], i32(v2188.x)));
												let v2190 = (u32((v2189 > (v2188.x ^ 4294967295u))) + vec2u(v2188.y >> 0u, 0u).x);
												if (v2190 != 0u) {
													atomicAdd(&impulse_sums_[v2184 * 2u + 3u], i32(v2190));
												}
												let v2191 = wide_from_float(min(max((v2171 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2192 = u32(atomicAdd(&impulse_sums_[v2184 * 2u + 4u], i32(v2191.x)));
												let v2193 = (u32((v2192 > (v2191.x ^ 4294967295u))) + vec2u(v2191.y >> 0u, 0u).x);
												if (v2193 != 0u) {
													atomicAdd(&impulse_sums_[v2184 * 2u + 5u], i32(v2193));
												}
												let v2194 = wide_from_float(min(max((v2181 * 16777216f), (-1e+15f)), 1e+15f));
												let v2195 = u32(atomicAdd(&impulse_sums_[v2184 * 2u + 6u], i32(v2194.x)));
												let v2196 = (u32((v2195 > (v2194.x ^ 4294967295u))) + vec2u(v2194.y >> 0u, 0u).x);
												if (v2196 != 0u) {
													atomicAdd(&impulse_sums_[v2184 * 2u + 7u], i32(v2196));
												}
												let v2197 = wide_from_float(min(max((v2182 * 16777216f), (-1e+15f)), 1e+15f));
												let v2198 = u32(atomicAdd(&impulse_sums_[v2184 * 2u + 8u], i32(v2197.x)));
												let v2199 = (u32((v2198 > (v2197.x ^ 4294967295u))) + vec2u(v2197.y >> 0u, 0u).x);
												if (v2199 != 0u) {
													atomicAdd(&impulse_sums_[v2184 * 2u + 9u], i32(v2199));
												}
												let v2200 = wide_from_float(min(max((v2183 * 16777216f), (-1e+15f)), 1e+15f));
												let v2201 = u32(atomicAdd(&impulse_sums_[v2184 * 2u + 10u], i32(v2200.x)));
												let v2202 = (u32((v2201 > (v2200.x ^ 4294967295u))) + vec2u(v2200.y >> 0u, 0u).x);
												if (v2202 != 0u) {
													atomicAdd(&impulse_sums_[v2184 * 2u + 11u], i32(v2202));
												}
											}
										}
										let v2203 = colliders_[v2172 + 22u];
										if (v2203.w != 4294967295u) {
											let v2204 = v2134 * 2u + v2203.w * 77u;
											let v2205 = bodies_[v2204 + 4u];
											let v2206 = bodies_[v2204 + 5u];
											let v2207 = (v44 - bitcast<f32>(v2205.y));
											let v2208 = (v45 - bitcast<f32>(v2206.x));
											let v2209 = (v46 - bitcast<f32>(v2206.y));
											let v2210 = bodies_[v2204 + 66u];
											let v2211 = (v2208 * 0f);
											let v2212 = (v2209 * 0f);
											let v2213 = (v2211 - v2212);
											let v2214 = (v2207 * 0f);
											let v2215 = (v2209 - v2214);
											let v2216 = (v2214 - v2208);
											let v2217 = bitcast<f32>(v2210.y);
											let v2218 = bodies_[v2204 + 67u];
											let v2219 = bitcast<f32>(v2218.x);
											let v2220 = bitcast<f32>(v2218.y);
											let v2221 = bodies_[v2204 + 68u];
											let v2222 = bitcast<f32>(v2221.x);
											let v2223 = bitcast<f32>(v2221.y);
											let v2224 = bodies_[v2204 + 69u];
											let v2225 = bitcast<f32>(v2224.x);
											let v2226 = bitcast<f32>(v2224.y);
											let v2227 = bodies_[v2204 + 70u];
											let v2228 = bitcast<f32>(v2227.x);
											let v2229 = bitcast<f32>(v2227.y);
											let v2230 = (((v2213 * (((v2217 * v2213) + (v2215 * v2222)) + (v2216 * v2226))) + (v2215 * (((v2219 * v2213) + (v2215 * v2223)) + (v2216 * v2228)))) + (v2216 * (((v2213 * v2220) + (v2215 * v2225)) + (v2216 * v2229))));
											let v2231 = (v2211 - v2209);
											let v2232 = (v2212 - v2214);
											let v2233 = (v2207 - v2211);
											let v2234 = (((v2231 * (((v2217 * v2231) + (v2232 * v2222)) + (v2233 * v2226))) + (v2232 * (((v2231 * v2219) + (v2232 * v2223)) + (v2233 * v2228)))) + (v2233 * (((v2231 * v2220) + (v2232 * v2225)) + (v2233 * v2229))));
											let v2235 = (v2208 - v2212);
											let v2236 = (v2212 - v2207);
											let v2237 = (v2214 - v2211);
											let v2238 = (((v2235 * (((v2217 * v2235) + (v2236 * v2222)) + (v2237 * v2226))) + (v2236 * (((v2219 * v2235) + (v2236 * v2223)) + (v2237 * v2228)))) + (v2237 * (((v2235 * v2220) + (v2236 * v2225)) + (v2237 * v2229))));
											let v2239 = v2133 * 2u + v2148 * 31u;
											let v2240 = wide_from_float(min(max(((v2129 * (bitcast<f32>(v2210.x) + ((v2238 + (v2230 + v2234)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
											let v2241 = u32(atomicAdd(&impulse_sums_[v2239 * 2u + 12u], i32(v2240.x)));
											let v2242 = (u32((v2241 > (v2240.x ^ 4294967295u))) + vec2u(v2240.y >> 0u, 0u).x);
											if (v2242 != 0u) {
												atomicAdd(&impulse_sums_[v2239 * 2u + 13u], i32(v2242));
											}
											let v2243 = u32(atomicAdd(&impulse_sums_[v2239 * 2u + 14u], i32(v2130.x)));
											let v2244 = (u32((v2243 > v2131)) + v2132);
											if (v2244 != 0u) {
												atomicAdd(&impulse_sums_[v2239 * 2u + 15u], i32(v2244));
											}
										}
									}
									let v2245 = (v2143 + 1u);
									let v2246 = stack[0u];
									if (v2245 >= v2246) {
										v2139 = v2246;
										v2140 = v2166;
										v2141 = v2167;
										v2142 = v2168;
										break;
									}
									else {
										v2135 = v2245;
										v2136 = v2168;
										v2137 = v2167;
										v2138 = v2166;
										continue;
									}
								}
								v2124 = v2142;
								v2125 = v2141;
								v2126 = v2140;
								v2127 = v2139;
							}
							v2039 = v2124;
							v2040 = v2125;
							v2041 = v2126;
							v2042 = v2127;
						}
						v1997 = v2039;
						v1998 = v2040;
						v1999 = v2041;
						v2000 = v2042;
					}
					v1931 = v1997;
					v1932 = v1998;
					v1933 = v1999;
					v1934 = v2000;
				}
				var v2247 = v1933;
				var v2248 = v1932;
				var v2249 = v1931;
				if v64 {
					var v2250 = v1931;
					var v2251 = v1932;
					var v2252 = v1933;
					if ((bitcast<f32>(materials_[v56 + 1u].y) > 5e-06f) & (v1934 != 0u)) {
						let v2253 = signature_[12u].z;
						let v2254 = bitcast<f32>(signature_[5u].y);
						let v2255 = bitcast<f32>(signature_[5u].z);
						let v2256 = bitcast<f32>(signature_[5u].w);
						let v2257 = (v384 + bitcast<f32>(signature_[1u].y));
						let v2258 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v2254 * v2257));
						let v2259 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v2255 * v2257));
						let v2260 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v2256 * v2257));
						let v2261 = bitcast<f32>(signature_[6u].x);
						let v2262 = bitcast<f32>(signature_[6u].y);
						let v2263 = bitcast<f32>(signature_[6u].z);
						let v2264 = (v2254 + ((v2262 * v2260) - (v2259 * v2263)));
						let v2265 = (v2255 + ((v2258 * v2263) - (v2261 * v2260)));
						let v2266 = (v2256 + ((v2261 * v2259) - (v2262 * v2258)));
						let v2267 = (v36 * v37);
						let v2268 = signature_[14u].z;
						let v2269 = signature_[13u].z;
						var v2270 = v1934;
						var v2271 = 0u;
						var v2272 = v1931;
						var v2273 = v1932;
						var v2274 = v1933;
						var v2275 = f32();
						var v2276 = f32();
						var v2277 = f32();
						loop {
							let v2278 = v2270;
							let v2279 = v2271;
							let v2280 = v2272;
							let v2281 = v2273;
							let v2282 = v2274;
							let v2283 = v2279 * 2u;
							let v2284 = stack[v2283 * 4u + 1u];
							let v2285 = bitcast<f32>(v2284);
							let v2286 = stack[v2283 * 4u + 2u];
							let v2287 = bitcast<f32>(v2286);
							let v2288 = stack[v2283 * 4u + 3u];
							let v2289 = bitcast<f32>(v2288);
							let v2290 = stack[v2283 * 4u + 4u];
							let v2291 = bitcast<f32>(v2290);
							let v2292 = stack[v2283 * 4u + 5u];
							let v2293 = bitcast<f32>(v2292);
							let v2294 = stack[v2283 * 4u + 6u];
							let v2295 = (v2294 == 4294967295u);
							let v2296 = (!v2295);
							var v2297 = v2264;
							var v2298 = v2265;
							var v2299 = v2266;
							if v2296 {
								let v2300 = v2253 + v2294 * 25u;
								let v2301 = colliders_[v2300 + 20u];
								let v2302 = colliders_[v2300 + 21u];
								let v2303 = bitcast<f32>(v2302.y);
								let v2304 = bitcast<f32>(v2302.z);
								let v2305 = bitcast<f32>(v2302.w);
								let v2306 = colliders_[v2300 + 19u];
								let v2307 = (v44 - bitcast<f32>(v2306.w));
								let v2308 = (v45 - bitcast<f32>(v2301.x));
								let v2309 = (v46 - bitcast<f32>(v2301.y));
								v2297 = (bitcast<f32>(v2301.z) + ((v2304 * v2309) - (v2305 * v2308)));
								v2298 = (bitcast<f32>(v2301.w) + ((v2305 * v2307) - (v2303 * v2309)));
								v2299 = (bitcast<f32>(v2302.x) + ((v2303 * v2308) - (v2304 * v2307)));
							}
							let v2310 = (((v2285 * (v2282 - v2297)) + (v2287 * (v2281 - v2298))) + (v2289 * (v2280 - v2299)));
							var v2311 = v2278;
							var v2312 = v2282;
							var v2313 = v2281;
							var v2314 = v2280;
							if (!((materials_[v56 + 4u].x != 0u) | (v2310 <= 0f))) {
								var v2315 = v2295;
								if v2296 {
									let v2316 = v2253 + v2294 * 25u;
									let v2317 = colliders_[v2316 + 22u];
									v2315 = (!(bitcast<f32>(v2317.x) >= 0f));
								}
								var v2318 = v2280;
								var v2319 = v2281;
								var v2320 = v2282;
								var v2321 = v2278;
								if v2315 {
									let v2322 = ((v384 * (((v2293 * min(max(((1.6f - (v2291 / v37)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v56 + 1u].y))) / v2267);
									let v2323 = (v2322 / (v2322 + 1f));
									let v2324 = (bitcast<f32>(materials_[v56 + 1u].x) * (v2323 * (-v2310)));
									let v2325 = (v2285 * v2324);
									let v2326 = (v2287 * v2324);
									let v2327 = (v2289 * v2324);
									var v2328 = false;
									if v2296 {
										let v2329 = v2253 + v2294 * 25u;
										let v2330 = colliders_[v2329 + 22u];
										let v2331 = bitcast<f32>(v2330.z);
										if (!(v2331 == 0f)) {
											if (!(((v2327 * v2327) + ((v2325 * v2325) + (v2326 * v2326))) == 0f)) {
												let v2332 = colliders_[v2329 + 19u];
												let v2333 = colliders_[v2329 + 20u];
												let v2334 = (v44 - bitcast<f32>(v2332.w));
												let v2335 = (v45 - bitcast<f32>(v2333.x));
												let v2336 = (v46 - bitcast<f32>(v2333.y));
												let v2337 = (1f / v2331);
												let v2338 = (v2337 * ((v2326 * v2336) - (v2327 * v2335)));
												let v2339 = (v2337 * ((v2327 * v2334) - (v2325 * v2336)));
												let v2340 = (v2337 * ((v2325 * v2335) - (v2326 * v2334)));
												let v2341 = v2268 * 2u + v2294 * 31u;
												let v2342 = wide_from_float(min(max((v2325 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2343 = u32(atomicAdd(&impulse_sums_[v2341 * 2u], i32(v2342.x)));
												let v2344 = (u32((v2343 > (v2342.x ^ 4294967295u))) + vec2u(v2342.y >> 0u, 0u).x);
												if (v2344 != 0u) {
													atomicAdd(&impulse_sums_[v2341 * 2u + 1u], i32(v2344));
												}
												let v2345 = wide_from_float(min(max((v2326 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2346 = u32(atomicAdd(&impulse_sums_[v2341 * 2u + 2u], i32(v2345.x)));
												let v2347 = (u32((v2346 > (v2345.x ^ 4294967295u))) + vec2u(v2345.y >> 0u, 0u).x);
												if (v2347 != 0u) {
													atomicAdd(&impulse_sums_[v2341 * 2u + 3u], i32(v2347));
												}
												let v2348 = wide_from_float(min(max((v2327 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2349 = u32(atomicAdd(&impulse_sums_[v2341 * 2u + 4u], i32(v2348.x)));
												let v2350 = (u32((v2349 > (v2348.x ^ 4294967295u))) + vec2u(v2348.y >> 0u, 0u).x);
												if (v2350 != 0u) {
													atomicAdd(&impulse_sums_[v2341 * 2u + 5u], i32(v2350));
												}
												let v2351 = wide_from_float(min(max((v2338 * 16777216f), (-1e+15f)), 1e+15f));
												let v2352 = u32(atomicAdd(&impulse_sums_[v2341 * 2u + 6u], i32(v2351.x)));
												let v2353 = (u32((v2352 > (v2351.x ^ 4294967295u))) + vec2u(v2351.y >> 0u, 0u).x);
												if (v2353 != 0u) {
													atomicAdd(&impulse_sums_[v2341 * 2u + 7u], i32(v2353));
												}
												let v2354 = wide_from_float(min(max((v2339 * 16777216f), (-1e+15f)), 1e+15f));
												let v2355 = u32(atomicAdd(&impulse_sums_[v2341 * 2u + 8u], i32(v2354.x)));
												let v2356 = (u32((v2355 > (v2354.x ^ 4294967295u))) + vec2u(v2354.y >> 0u, 0u).x);
												if (v2356 != 0u) {
													atomicAdd(&impulse_sums_[v2341 * 2u + 9u], i32(v2356));
												}
												let v2357 = wide_from_float(min(max((v2340 * 16777216f), (-1e+15f)), 1e+15f));
												let v2358 = u32(atomicAdd(&impulse_sums_[v2341 * 2u + 10u], i32(v2357.x)));
												let v2359 = (u32((v2358 > (v2357.x ^ 4294967295u))) + vec2u(v2357.y >> 0u, 0u).x);
												if (v2359 != 0u) {
													atomicAdd(&impulse_sums_[v2341 * 2u + 11u], i32(v2359));
												}
											}
										}
										let v2360 = colliders_[v2329 + 22u];
										v2328 = (v2360.w != 4294967295u);
									}
									if ((v2323 > 0.01f) & v2328) {
										let v2361 = (v2323 * bitcast<f32>(materials_[v56 + 1u].x));
										let v2362 = v2253 + v2294 * 25u;
										let v2363 = colliders_[v2362 + 22u];
										if (v2363.w != 4294967295u) {
											let v2364 = v2269 * 2u + v2363.w * 77u;
											let v2365 = bodies_[v2364 + 4u];
											let v2366 = bodies_[v2364 + 5u];
											let v2367 = (v44 - bitcast<f32>(v2365.y));
											let v2368 = (v45 - bitcast<f32>(v2366.x));
											let v2369 = (v46 - bitcast<f32>(v2366.y));
											let v2370 = ((v2289 * v2368) - (v2287 * v2369));
											let v2371 = ((v2285 * v2369) - (v2289 * v2367));
											let v2372 = ((v2287 * v2367) - (v2285 * v2368));
											let v2373 = bodies_[v2364 + 66u];
											let v2374 = bodies_[v2364 + 67u];
											let v2375 = bodies_[v2364 + 68u];
											let v2376 = bodies_[v2364 + 69u];
											let v2377 = bodies_[v2364 + 70u];
											let v2378 = ((v2370 * (((bitcast<f32>(v2373.y) * v2370) + (v2371 * bitcast<f32>(v2375.x))) + (v2372 * bitcast<f32>(v2376.y)))) + (v2371 * (((bitcast<f32>(v2374.x) * v2370) + (v2371 * bitcast<f32>(v2375.y))) + (v2372 * bitcast<f32>(v2377.x)))));
											let v2379 = v2268 * 2u + v2294 * 31u;
											let v2380 = ((v2361 * (bitcast<f32>(v2373.x) + (v2378 + (v2372 * (((v2370 * bitcast<f32>(v2374.y)) + (v2371 * bitcast<f32>(v2376.x))) + (v2372 * bitcast<f32>(v2377.y))))))) * 16777216f);
											let v2381 = wide_from_float(min(max(v2380, (-1e+15f)), 1e+15f));
											let v2382 = u32(atomicAdd(&impulse_sums_[v2379 * 2u + 12u], i32(v2381.x)));
											let v2383 = (u32((v2382 > (v2381.x ^ 4294967295u))) + vec2u(v2381.y >> 0u, 0u).x);
											if (v2383 != 0u) {
												atomicAdd(&impulse_sums_[v2379 * 2u + 13u], i32(v2383));
											}
											let v2384 = wide_from_float(min(max((v2361 * 16777216f), (-1e+15f)), 1e+15f));
											let v2385 = u32(atomicAdd(&impulse_sums_[v2379 * 2u + 14u], i32(v2384.x)));
											let v2386 = (u32((v2385 > (v2384.x ^ 4294967295u))) + vec2u(v2384.y >> 0u, 0u).x);
											if (v2386 != 0u) {
												atomicAdd(&impulse_sums_[v2379 * 2u + 15u], i32(v2386));
											}
										}
									}
									let v2387 = (v2310 * v2323);
									let v2388 = stack[0u];
									v2318 = (v2280 - (v2289 * v2387));
									v2319 = (v2281 - (v2287 * v2387));
									v2320 = (v2282 - (v2285 * v2387));
									v2321 = v2388;
								}
								v2311 = v2321;
								v2312 = v2320;
								v2313 = v2319;
								v2314 = v2318;
							}
							let v2389 = (v2279 + 1u);
							if (v2389 >= v2311) {
								v2275 = v2312;
								v2276 = v2313;
								v2277 = v2314;
								break;
							}
							else {
								v2270 = v2311;
								v2271 = v2389;
								v2272 = v2314;
								v2273 = v2313;
								v2274 = v2312;
								continue;
							}
						}
						v2250 = v2277;
						v2251 = v2276;
						v2252 = v2275;
					}
					v2247 = v2252;
					v2248 = v2251;
					v2249 = v2250;
				}
				v392 = v2249;
				v393 = v2248;
				v394 = v2247;
				v395 = false;
			}
			var v2390 = v392;
			var v2391 = v393;
			var v2392 = v394;
			if v395 {
				var v2393 = f32();
				var v2394 = f32();
				var v2395 = true;
				if (!(v283 > 0f)) {
					let v2396 = (v48 * 2f);
					let v2397 = ((v2396 * v277) - v281);
					let v2398 = ((v2396 * v276) - v280);
					let v2399 = ((v2396 * v275) - v279);
					let v2400 = (v40 * v40);
					let v2401 = (1f / v2400);
					let v2402 = bitcast<f32>(signature_[1u].z);
					let v2403 = bitcast<f32>(signature_[1u].w);
					let v2404 = bitcast<f32>(signature_[2u].x);
					let v2405 = (((v288 - (sqrt(((v2397 * v2397) + ((v2399 * v2399) + (v2398 * v2398)))) * 2f)) - ((v2401 * (bitcast<f32>(signature_[17u].w) * 2f)) / v37)) - (max((v288 - (v2401 * ((v37 * 12f) * sqrt((((v2402 * v2402) + (v2403 * v2403)) + (v2404 * v2404)))))), 0f) * 0.11f));
					v2393 = ((min(max((2f - (sqrt(((v277 * v277) + ((v276 * v276) + (v275 * v275)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v2405, 0f));
					v2394 = v2400;
					v2395 = false;
				}
				var v2406 = v2394;
				var v2407 = v2393;
				if v2395 {
					v2406 = (v40 * v40);
					v2407 = (min((0.4f / (sqrt(((v277 * v277) + ((v276 * v276) + (v275 * v275)))) + 1e-06f)), 1f) * (-v283));
				}
				let v2408 = (v2407 * 2f);
				let v2409 = (v273 * ((v2406 * v38) * v384));
				v2390 = (v54 + (v391 + (v2409 * ((v277 * v2408) - v281))));
				v2391 = (v53 + (v390 + (v2409 * ((v276 * v2408) - v280))));
				v2392 = (v52 + (v389 + (v2409 * ((v275 * v2408) - v279))));
			}
			var v2410 = v2390;
			var v2411 = v2391;
			var v2412 = v2392;
			if (!select(v289, true, (signature_[21u].w != 0u))) {
				let v2413 = neighbor_count_[v72];
				var v2414 = v2392;
				var v2415 = v2391;
				var v2416 = v2390;
				if (v2413 == 4294967295u) {
					let v2417 = signature_[22u].z;
					let v2418 = v2417 + v33;
					let v2419 = point_[v2418];
					let v2420 = (v2419.w + 2654435769u);
					let v2421 = (((v2420 >> 16u) ^ v2420) * 2246822507u);
					let v2422 = (((v2421 >> 13u) ^ v2421) * 3266489909u);
					let v2423 = ((v2422 >> 16u) ^ v2422);
					let v2424 = ((v36 * 3e+01f) * 0.577f);
					let v2425 = (v2424 * ((f32((v2423 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2426 = (v2424 * ((f32(((v2423 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2427 = (v2424 * ((f32(((v2422 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2428 = min(max((1f - (((v2390 * v2427) + ((v2392 * v2425) + (v2391 * v2426))) / max(((v2427 * v2427) + ((v2425 * v2425) + (v2426 * v2426))), 1e-30f))), 0f), 1f);
					v2414 = (v2392 + (v2425 * v2428));
					v2415 = (v2391 + (v2426 * v2428));
					v2416 = (v2390 + (v2427 * v2428));
				}
				let v2429 = (v44 + (v384 * v2414));
				let v2430 = (v45 + (v384 * v2415));
				let v2431 = (v46 + (v384 * v2416));
				let v2432 = bitcast<f32>(signature_[1u].y);
				let v2433 = (v36 * 0.98f);
				var v2434 = v2431;
				var v2435 = v2430;
				var v2436 = v2429;
				var v2437 = v2416;
				var v2438 = v2415;
				var v2439 = v2414;
				if v292 {
					let v2440 = bitcast<f32>(signature_[6u].x);
					let v2441 = bitcast<f32>(signature_[6u].y);
					let v2442 = bitcast<f32>(signature_[6u].z);
					let v2443 = (((v2440 * v2440) + (v2441 * v2441)) + (v2442 * v2442));
					var v2444 = f32();
					var v2445 = f32();
					var v2446 = f32();
					var v2447 = f32();
					var v2448 = f32();
					var v2449 = f32();
					var v2450 = f32();
					var v2451 = f32();
					var v2452 = f32();
					var v2453 = true;
					if (!((abs(v2432) * v2443) < 1e-20f)) {
						let v2454 = sqrt(v2443);
						let v2455 = (v2454 * (-v2432));
						let v2456 = (1f / v2454);
						let v2457 = (v2440 * v2456);
						let v2458 = (v2441 * v2456);
						let v2459 = (v2442 * v2456);
						let v2460 = (abs(v2455) < 0.03f);
						var v2461 = f32();
						var v2462 = true;
						if (!v2460) {
							v2461 = sin(v2455);
							v2462 = false;
						}
						var v2463 = v2461;
						if v2462 {
							v2463 = (v2455 * (1f - ((v2455 * v2455) / 6f)));
						}
						let v2464 = select((1f - cos(v2455)), (v2455 * (v2463 * 0.5f)), v2460);
						let v2465 = bitcast<f32>(signature_[2u].y);
						let v2466 = bitcast<f32>(signature_[2u].z);
						let v2467 = bitcast<f32>(signature_[2u].w);
						let v2468 = ((v2458 * v2467) - (v2459 * v2466));
						let v2469 = ((v2459 * v2465) - (v2457 * v2467));
						let v2470 = ((v2457 * v2466) - (v2458 * v2465));
						let v2471 = bitcast<f32>(signature_[3u].x);
						let v2472 = bitcast<f32>(signature_[3u].y);
						let v2473 = bitcast<f32>(signature_[3u].z);
						let v2474 = ((v2458 * v2473) - (v2459 * v2472));
						let v2475 = ((v2459 * v2471) - (v2457 * v2473));
						let v2476 = ((v2457 * v2472) - (v2458 * v2471));
						let v2477 = bitcast<f32>(signature_[3u].w);
						let v2478 = bitcast<f32>(signature_[4u].x);
						let v2479 = bitcast<f32>(signature_[4u].y);
						let v2480 = ((v2458 * v2479) - (v2459 * v2478));
						let v2481 = ((v2459 * v2477) - (v2457 * v2479));
						let v2482 = ((v2457 * v2478) - (v2458 * v2477));
						v2444 = ((v2479 + (v2463 * v2482)) + (v2464 * ((v2457 * v2481) - (v2458 * v2480))));
						v2445 = ((v2478 + (v2463 * v2481)) + (v2464 * ((v2459 * v2480) - (v2457 * v2482))));
						v2446 = ((v2477 + (v2463 * v2480)) + (v2464 * ((v2458 * v2482) - (v2459 * v2481))));
						v2447 = ((v2473 + (v2463 * v2476)) + (v2464 * ((v2457 * v2475) - (v2458 * v2474))));
						v2448 = ((v2472 + (v2463 * v2475)) + (v2464 * ((v2459 * v2474) - (v2457 * v2476))));
						v2449 = ((v2471 + (v2463 * v2474)) + (v2464 * ((v2458 * v2476) - (v2459 * v2475))));
						v2450 = ((v2465 + (v2463 * v2468)) + (v2464 * ((v2458 * v2470) - (v2459 * v2469))));
						v2451 = ((v2466 + (v2463 * v2469)) + (v2464 * ((v2459 * v2468) - (v2457 * v2470))));
						v2452 = ((v2467 + (v2463 * v2470)) + (v2464 * ((v2457 * v2469) - (v2458 * v2468))));
						v2453 = false;
					}
					var v2483 = v2452;
					var v2484 = v2451;
					var v2485 = v2450;
					var v2486 = v2449;
					var v2487 = v2448;
					var v2488 = v2447;
					var v2489 = v2446;
					var v2490 = v2445;
					var v2491 = v2444;
					if v2453 {
						v2483 = bitcast<f32>(signature_[2u].w);
						v2484 = bitcast<f32>(signature_[2u].z);
						v2485 = bitcast<f32>(signature_[2u].y);
						v2486 = bitcast<f32>(signature_[3u].x);
						v2487 = bitcast<f32>(signature_[3u].y);
						v2488 = bitcast<f32>(signature_[3u].z);
						v2489 = bitcast<f32>(signature_[3u].w);
						v2490 = bitcast<f32>(signature_[4u].x);
						v2491 = bitcast<f32>(signature_[4u].y);
					}
					let v2492 = bitcast<f32>(signature_[5u].y);
					let v2493 = bitcast<f32>(signature_[5u].z);
					let v2494 = bitcast<f32>(signature_[5u].w);
					let v2495 = (bitcast<f32>(signature_[4u].z) - (v2432 * v2492));
					let v2496 = (bitcast<f32>(signature_[4u].w) - (v2432 * v2493));
					let v2497 = (bitcast<f32>(signature_[5u].x) - (v2432 * v2494));
					let v2498 = (v2429 - v2495);
					let v2499 = (v2430 - v2496);
					let v2500 = (v2431 - v2497);
					let v2501 = (((v2485 * v2498) + (v2484 * v2499)) + (v2483 * v2500));
					let v2502 = (((v2486 * v2498) + (v2487 * v2499)) + (v2488 * v2500));
					let v2503 = (((v2489 * v2498) + (v2490 * v2499)) + (v2491 * v2500));
					let v2504 = max((bitcast<f32>(signature_[6u].w) - v2433), 0f);
					let v2505 = max((bitcast<f32>(signature_[7u].x) - v2433), 0f);
					let v2506 = max((bitcast<f32>(signature_[7u].y) - v2433), 0f);
					let v2507 = min(max(v2501, (-v2504)), v2504);
					let v2508 = min(max(v2502, (-v2505)), v2505);
					let v2509 = min(max(v2503, (-v2506)), v2506);
					let v2510 = (v2507 == v2501);
					let v2511 = (v2508 == v2502);
					let v2512 = (v2509 == v2503);
					var v2513 = v2431;
					var v2514 = v2430;
					var v2515 = v2429;
					var v2516 = v2416;
					var v2517 = v2415;
					var v2518 = v2414;
					if (!((v2510 & v2511) & v2512)) {
						let v2519 = ((v2489 * v2509) + ((v2485 * v2507) + (v2486 * v2508)));
						let v2520 = ((v2490 * v2509) + ((v2484 * v2507) + (v2487 * v2508)));
						let v2521 = ((v2491 * v2509) + ((v2483 * v2507) + (v2488 * v2508)));
						let v2522 = (v2492 + ((v2441 * v2521) - (v2442 * v2520)));
						let v2523 = (v2493 + ((v2442 * v2519) - (v2440 * v2521)));
						let v2524 = (v2494 + ((v2440 * v2520) - (v2441 * v2519)));
						let v2525 = (v2414 - v2522);
						let v2526 = (v2415 - v2523);
						let v2527 = (v2416 - v2524);
						let v2528 = (select((-0f), 1f, v2510) * ((v2483 * v2527) + ((v2485 * v2525) + (v2484 * v2526))));
						let v2529 = (select((-0f), 1f, v2511) * ((v2488 * v2527) + ((v2486 * v2525) + (v2487 * v2526))));
						let v2530 = (select((-0f), 1f, v2512) * ((v2491 * v2527) + ((v2489 * v2525) + (v2490 * v2526))));
						v2513 = (v2497 + v2521);
						v2514 = (v2496 + v2520);
						v2515 = (v2495 + v2519);
						v2516 = (v2524 + ((v2491 * v2530) + ((v2483 * v2528) + (v2488 * v2529))));
						v2517 = (v2523 + ((v2490 * v2530) + ((v2484 * v2528) + (v2487 * v2529))));
						v2518 = (v2522 + ((v2489 * v2530) + ((v2485 * v2528) + (v2486 * v2529))));
					}
					v2434 = v2513;
					v2435 = v2514;
					v2436 = v2515;
					v2437 = v2516;
					v2438 = v2517;
					v2439 = v2518;
				}
				var v2531 = true;
				if v370 {
					let v2532 = (v2436 - v44);
					let v2533 = (v2435 - v45);
					let v2534 = (v2434 - v46);
					let v2535 = v369 * 2u + v33;
					let v2536 = nearby_[v2535];
					let v2537 = (bitcast<f32>(v2536.y) - sqrt((((v2532 * v2532) + (v2533 * v2533)) + (v2534 * v2534))));
					var v2538 = true;
					if (!(v2537 > (v36 * select(3.2f, 2.5f, (signature_[8u].z == 0u))))) {
						let v2539 = signature_[23u].z;
						let v2540 = u32(atomicAdd(&state_[v32 * 4u + 5u], u32(1u)));
						let v2541 = v2539 * 4u + v2540;
						near_colliders_[v2541] = v33;
						v2538 = false;
					}
					var v2542 = false;
					if v2538 {
						nearby_[v2535].y = bitcast<u32>(v2537);
						v2542 = true;
					}
					v2531 = v2542;
				}
				var v2543 = v2414;
				var v2544 = v2415;
				var v2545 = v2416;
				if v2531 {
					let v2546 = signature_[22u].z;
					let v2547 = v2546 + v33;
					point_[v2547].x = bitcast<u32>(v2436);
					point_[v2547].y = bitcast<u32>(v2435);
					point_[v2547].z = bitcast<u32>(v2434);
					v2543 = v2439;
					v2544 = v2438;
					v2545 = v2437;
				}
				v2410 = min(max(v2545, (-1e+15f)), 1e+15f);
				v2411 = min(max(v2544, (-1e+15f)), 1e+15f);
				v2412 = min(max(v2543, (-1e+15f)), 1e+15f);
			}
			let v2548 = signature_[24u].z;
			let v2549 = v2548 + v33;
			motion_next_[v2549] = vec4u(bitcast<u32>(v2412), bitcast<u32>(v2411), bitcast<u32>(v2410), v51.w);
		}
	}
}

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
	var stack: array<u32, 65>;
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
				let v490 = (v441 > 1u);
				if ((v371 != 0u) & v490) {
					var v491 = 0u;
					loop {
						let v492 = v491;
						let v493 = v492 * 2u;
						let v494 = stack[v493 * 4u + 4u];
						stack[v492 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v494));
						let v495 = stack[v493 * 4u + 1u];
						let v496 = stack[v493 * 4u + 2u];
						let v497 = stack[v493 * 4u + 3u];
						stack[v492 * 4u + 42u] = v495;
						stack[v492 * 4u + 43u] = v496;
						stack[v492 * 4u + 44u] = v497;
						let v498 = (v492 + 1u);
						if (v498 == v441) {
							break;
						}
						else {
							v491 = v498;
							continue;
						}
					}
					let v499 = stack[41u];
					let v500 = bitcast<f32>(v499);
					var v501 = 0u;
					loop {
						let v502 = v501;
						let v503 = stack[v502 * 4u + 41u];
						let v504 = stack[v502 * 4u + 42u];
						let v505 = bitcast<f32>(v504);
						let v506 = stack[v502 * 4u + 43u];
						let v507 = bitcast<f32>(v506);
						let v508 = stack[v502 * 4u + 44u];
						let v509 = bitcast<f32>(v508);
						var v510 = v509;
						var v511 = v507;
						var v512 = v505;
						var v513 = bitcast<f32>(v503);
						var v514 = 0u;
						var v515 = f32();
						var v516 = f32();
						var v517 = f32();
						var v518 = f32();
						loop {
							let v519 = v510;
							let v520 = v511;
							let v521 = v512;
							let v522 = v513;
							let v523 = v514;
							let v524 = stack[v523 * 4u + 42u];
							let v525 = bitcast<f32>(v524);
							let v526 = stack[v523 * 4u + 43u];
							let v527 = bitcast<f32>(v526);
							let v528 = stack[v523 * 4u + 44u];
							let v529 = bitcast<f32>(v528);
							let v530 = min(max((((((v505 * v525) + (v507 * v527)) + (v509 * v529)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v531 = v522;
							var v532 = v521;
							var v533 = v520;
							var v534 = v519;
							if (!((v523 == v502) | (v530 == 0f))) {
								let v535 = stack[v523 * 4u + 41u];
								let v536 = bitcast<f32>(v535);
								let v537 = (max((v500 * (1f - (((v521 * v525) + (v520 * v527)) + (v519 * v529)))), 0f) + 1e-09f);
								let v538 = min(max(((((v522 - v536) * 0.5f) / v537) + 0.5f), 0f), 1f);
								let v539 = (v530 * v538);
								let v540 = (v521 + ((v525 - v521) * v539));
								let v541 = (v520 + ((v527 - v520) * v539));
								let v542 = (v519 + ((v529 - v519) * v539));
								let v543 = inverseSqrt((((v542 * v542) + ((v540 * v540) + (v541 * v541))) + 1e-30f));
								v531 = (v522 + (v539 * ((v536 - v522) - (v537 * (1f - v538)))));
								v532 = (v543 * v540);
								v533 = (v543 * v541);
								v534 = (v543 * v542);
							}
							let v544 = (v523 + 1u);
							if (v544 == v441) {
								v515 = v531;
								v516 = v532;
								v517 = v533;
								v518 = v534;
								break;
							}
							else {
								v510 = v534;
								v511 = v533;
								v512 = v532;
								v513 = v531;
								v514 = v544;
								continue;
							}
						}
						let v545 = v502 * 2u;
						stack[v545 * 4u + 4u] = bitcast<u32>(v515);
						stack[v545 * 4u + 1u] = bitcast<u32>(v516);
						stack[v545 * 4u + 2u] = bitcast<u32>(v517);
						stack[v545 * 4u + 3u] = bitcast<u32>(v518);
						let v546 = (v502 + 1u);
						if (v546 == v441) {
							break;
						}
						else {
							v501 = v546;
							continue;
						}
					}
				}
				if v490 {
					var v547 = 1u;
					loop {
						let v548 = v547;
						let v549 = v548 * 2u;
						let v550 = stack[v549 * 4u + 5u];
						let v551 = stack[v549 * 4u + 1u];
						let v552 = bitcast<f32>(v551);
						let v553 = stack[v549 * 4u + 2u];
						let v554 = bitcast<f32>(v553);
						let v555 = stack[v549 * 4u + 3u];
						let v556 = bitcast<f32>(v555);
						var v557 = bitcast<f32>(v550);
						var v558 = 0u;
						var v559 = f32();
						loop {
							let v560 = v557;
							let v561 = v558;
							let v562 = v561 * 2u;
							let v563 = stack[v562 * 4u + 1u];
							let v564 = stack[v562 * 4u + 2u];
							let v565 = stack[v562 * 4u + 3u];
							let v566 = (v560 * (1f - min(max((((((v552 * bitcast<f32>(v563)) + (v554 * bitcast<f32>(v564))) + (v556 * bitcast<f32>(v565))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v567 = (v561 + 1u);
							if (v567 == v548) {
								v559 = v566;
								break;
							}
							else {
								v557 = v566;
								v558 = v567;
								continue;
							}
						}
						stack[v549 * 4u + 5u] = bitcast<u32>(v559);
						let v568 = (v548 + 1u);
						if (v568 == v441) {
							break;
						}
						else {
							v547 = v568;
							continue;
						}
					}
				}
				let v569 = (v65 * bitcast<f32>(materials_[v56 + 1u].y));
				let v570 = (0.02615384f / v36);
				let v571 = (v40 * v40);
				let v572 = ((v571 * v384) / (v37 * bitcast<f32>(materials_[v56 + 1u].x)));
				let v573 = motion_[v50];
				var v574 = v277;
				var v575 = v276;
				var v576 = v275;
				var v577 = v281;
				var v578 = v280;
				var v579 = v279;
				var v580 = v441;
				if ((v573.w & 268435456u) != 0u) {
					var v581 = 0u;
					var v582 = 0u;
					var v583 = 0u;
					if v370 {
						let v584 = v369 * 2u + v33;
						let v585 = signature_[20u].x;
						let v586 = v585 + v33 * 2u;
						let v587 = nearby_[v584];
						v581 = v587.x;
						v582 = signature_[17u].x;
						v583 = v586;
					}
					let v588 = (v36 * 4.6f);
					let v589 = neighbor_count_[v72];
					var v590 = v277;
					var v591 = v276;
					var v592 = v275;
					var v593 = v281;
					var v594 = v280;
					var v595 = v279;
					var v596 = v441;
					if ((v589 + 4294967295u) < 4294967294u) {
						let v597 = (v581 != 0u);
						let v598 = signature_[17u].x;
						let v599 = signature_[20u].x;
						let v600 = signature_[12u].z;
						let v601 = signature_[14u].z;
						let v602 = v74 + v33;
						var v603 = 0u;
						var v604 = v277;
						var v605 = v276;
						var v606 = v275;
						var v607 = v281;
						var v608 = v280;
						var v609 = v279;
						var v610 = f32();
						var v611 = f32();
						var v612 = f32();
						var v613 = f32();
						var v614 = f32();
						var v615 = f32();
						loop {
							let v616 = v603;
							let v617 = v604;
							let v618 = v605;
							let v619 = v606;
							let v620 = v607;
							let v621 = v608;
							let v622 = v609;
							let v623 = v602 + ((v616 >> 2u) * v598);
							let v624 = v623 * 4u + (v616 & 3u);
							let v625 = neighbors_[v624];
							let v626 = v41 + v625;
							let v627 = pressure_point_[v626];
							let v628 = (bitcast<f32>(v627.x) - v44);
							let v629 = (bitcast<f32>(v627.y) - v45);
							let v630 = (bitcast<f32>(v627.z) - v46);
							var v631 = 0u;
							var v632 = 0u;
							var v633 = 0u;
							if v370 {
								let v634 = v369 * 2u + v625;
								let v635 = v599 + v625 * 2u;
								let v636 = nearby_[v634];
								v631 = v636.x;
								v632 = v598;
								v633 = v635;
							}
							var v637 = 1f;
							var v638 = 0f;
							var v639 = 0f;
							var v640 = 0f;
							var v641 = 0f;
							var v642 = 0f;
							var v643 = 0f;
							var v644 = 0u;
							var v645 = 0f;
							var v646 = 0f;
							var v647 = 0f;
							if v597 {
								let v648 = (v631 != 0u);
								var v649 = 0u;
								var v650 = 1f;
								var v651 = 0f;
								var v652 = 0f;
								var v653 = 0f;
								var v654 = 0f;
								var v655 = 0f;
								var v656 = 0f;
								var v657 = 0u;
								var v658 = 0f;
								var v659 = 0f;
								var v660 = 0f;
								var v661 = f32();
								var v662 = f32();
								var v663 = f32();
								var v664 = u32();
								var v665 = f32();
								var v666 = f32();
								var v667 = f32();
								var v668 = f32();
								var v669 = f32();
								var v670 = f32();
								var v671 = f32();
								loop {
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
									let v683 = v660;
									let v684 = v583 + (v672 * v582) * 2u;
									let v685 = contacts_[v684];
									let v686 = bitcast<f32>(v685.x);
									let v687 = bitcast<f32>(v685.y);
									let v688 = bitcast<f32>(v685.z);
									let v689 = bitcast<f32>(v685.w);
									let v690 = contacts_[v684 + 1u];
									let v691 = bitcast<f32>(v690.x);
									let v692 = bitcast<f32>(v690.y);
									let v693 = bitcast<f32>(v690.z);
									var v694 = v683;
									var v695 = v682;
									var v696 = v681;
									var v697 = v680;
									var v698 = v679;
									var v699 = v678;
									var v700 = v677;
									var v701 = v676;
									var v702 = v675;
									var v703 = v674;
									var v704 = v673;
									if v648 {
										var v705 = 0u;
										var v706 = v673;
										var v707 = v674;
										var v708 = v675;
										var v709 = v676;
										var v710 = v677;
										var v711 = v678;
										var v712 = v679;
										var v713 = v680;
										var v714 = v681;
										var v715 = v682;
										var v716 = v683;
										var v717 = f32();
										var v718 = f32();
										var v719 = f32();
										var v720 = u32();
										var v721 = f32();
										var v722 = f32();
										var v723 = f32();
										var v724 = f32();
										var v725 = f32();
										var v726 = f32();
										var v727 = f32();
										loop {
											let v728 = v705;
											let v729 = v706;
											let v730 = v707;
											let v731 = v708;
											let v732 = v709;
											let v733 = v710;
											let v734 = v711;
											let v735 = v712;
											let v736 = v713;
											let v737 = v714;
											let v738 = v715;
											let v739 = v716;
											let v740 = v633 + (v728 * v632) * 2u;
											let v741 = contacts_[v740];
											let v742 = bitcast<f32>(v741.x);
											let v743 = bitcast<f32>(v741.y);
											let v744 = bitcast<f32>(v741.z);
											let v745 = bitcast<f32>(v741.w);
											let v746 = (((v686 * v742) + (v687 * v743)) + (v688 * v744));
											var v747 = v739;
											var v748 = v738;
											var v749 = v737;
											var v750 = v736;
											var v751 = v735;
											var v752 = v734;
											var v753 = v733;
											var v754 = v732;
											var v755 = v731;
											var v756 = v730;
											var v757 = v729;
											if ((!(((v689 + v745) + (((v628 * (v686 - v742)) + (v629 * (v687 - v743))) + (v630 * (v688 - v744)))) >= 0f)) & (!(min(v689, v745) <= 0f))) {
												let v758 = contacts_[v740 + 1u];
												var v759 = v729;
												var v760 = v730;
												var v761 = v731;
												var v762 = v732;
												var v763 = v733;
												var v764 = v734;
												var v765 = v735;
												var v766 = v736;
												var v767 = v737;
												var v768 = v738;
												var v769 = v739;
												if ((v690.w == v758.w) & (v746 < v729)) {
													v759 = v746;
													v760 = v686;
													v761 = v687;
													v762 = v688;
													v763 = v691;
													v764 = v692;
													v765 = v693;
													v766 = v690.w;
													v767 = v742;
													v768 = v743;
													v769 = v744;
												}
												v747 = v769;
												v748 = v768;
												v749 = v767;
												v750 = v766;
												v751 = v765;
												v752 = v764;
												v753 = v763;
												v754 = v762;
												v755 = v761;
												v756 = v760;
												v757 = v759;
											}
											let v770 = (v728 + 1u);
											if (v770 == v631) {
												v717 = v747;
												v718 = v748;
												v719 = v749;
												v720 = v750;
												v721 = v751;
												v722 = v752;
												v723 = v753;
												v724 = v754;
												v725 = v755;
												v726 = v756;
												v727 = v757;
												break;
											}
											else {
												v705 = v770;
												v706 = v757;
												v707 = v756;
												v708 = v755;
												v709 = v754;
												v710 = v753;
												v711 = v752;
												v712 = v751;
												v713 = v750;
												v714 = v749;
												v715 = v748;
												v716 = v747;
												continue;
											}
										}
										v694 = v717;
										v695 = v718;
										v696 = v719;
										v697 = v720;
										v698 = v721;
										v699 = v722;
										v700 = v723;
										v701 = v724;
										v702 = v725;
										v703 = v726;
										v704 = v727;
									}
									let v771 = (v672 + 1u);
									if (v771 == v581) {
										v661 = v694;
										v662 = v695;
										v663 = v696;
										v664 = v697;
										v665 = v698;
										v666 = v699;
										v667 = v700;
										v668 = v701;
										v669 = v702;
										v670 = v703;
										v671 = v704;
										break;
									}
									else {
										v649 = v771;
										v650 = v704;
										v651 = v703;
										v652 = v702;
										v653 = v701;
										v654 = v700;
										v655 = v699;
										v656 = v698;
										v657 = v697;
										v658 = v696;
										v659 = v695;
										v660 = v694;
										continue;
									}
								}
								v637 = v671;
								v638 = v670;
								v639 = v669;
								v640 = v668;
								v641 = v667;
								v642 = v666;
								v643 = v665;
								v644 = v664;
								v645 = v663;
								v646 = v662;
								v647 = v661;
							}
							var v772 = v622;
							var v773 = v621;
							var v774 = v620;
							var v775 = v619;
							var v776 = v618;
							var v777 = v617;
							if (!(v637 >= (-0.05f))) {
								let v778 = min(max((((-0.05f) - v637) * 1.6666667f), 0f), 1f);
								let v779 = max((1f - (sqrt((((v628 * v628) + (v629 * v629)) + (v630 * v630))) / v588)), 0f);
								let v780 = (v645 - (v638 * v637));
								let v781 = (v646 - (v639 * v637));
								let v782 = (v647 - (v640 * v637));
								let v783 = ((v643 * v640) + ((v642 * v639) + (v641 * v638)));
								let v784 = ((v643 * v782) + ((v641 * v780) + (v642 * v781)));
								let v785 = (v783 * v783);
								let v786 = (1f - (v779 * 2f));
								let v787 = (v779 * v779);
								let v788 = ((v786 * ((v786 * ((v786 * ((v786 * ((v786 * ((v786 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
								let v789 = ((v786 * ((v786 * ((v786 * ((v786 * ((v786 * ((v786 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
								let v790 = ((v787 * v789) * ((v778 * v778) * (-(3f - (v778 * 2f)))));
								let v791 = (v588 * (v588 * (((v779 * v787) * ((v786 * v788) + 1.4623327f)) * (((v778 * 6f) * (1f - v778)) * 1.6666667f))));
								let v792 = (((v780 * v785) + (v641 * v784)) * v791);
								let v793 = (((v781 * v785) + (v642 * v784)) * v791);
								let v794 = (((v782 * v785) + (v643 * v784)) * v791);
								let v795 = v49 + v625;
								let v796 = motion_[v795];
								let v797 = v55 + ((v796.w >> 24u) & 15u) * 5u;
								let v798 = bitcast<f32>(materials_[v797].x);
								let v799 = pressure_point_[v626];
								let v800 = bitcast<f32>(v799.w);
								let v801 = (v570 * ((v48 * v798) + (bitcast<f32>(materials_[v56].x) * (v800 * min(max(((v800 * 4f) + 3f), 0f), 1f)))));
								let v802 = ((v628 * v790) + v792);
								let v803 = ((v629 * v790) + v793);
								let v804 = ((v630 * v790) + v794);
								let v805 = (v622 + (v802 * v801));
								let v806 = (v621 + (v803 * v801));
								let v807 = (v620 + (v804 * v801));
								let v808 = (v570 * v798);
								let v809 = (v619 + (v802 * v808));
								let v810 = (v618 + (v803 * v808));
								let v811 = (v617 + (v804 * v808));
								let v812 = (bitcast<f32>(materials_[v56 + 1u].x) * (v572 * (-v801)));
								let v813 = (v792 * v812);
								let v814 = (v793 * v812);
								let v815 = (v794 * v812);
								let v816 = v600 + v644 * 25u;
								let v817 = colliders_[v816 + 22u];
								let v818 = bitcast<f32>(v817.z);
								if (!(v818 == 0f)) {
									if (!(((v815 * v815) + ((v813 * v813) + (v814 * v814))) == 0f)) {
										let v819 = colliders_[v816 + 19u];
										let v820 = colliders_[v816 + 20u];
										let v821 = (v44 - bitcast<f32>(v819.w));
										let v822 = (v45 - bitcast<f32>(v820.x));
										let v823 = (v46 - bitcast<f32>(v820.y));
										let v824 = (1f / v818);
										let v825 = (v824 * ((v814 * v823) - (v815 * v822)));
										let v826 = (v824 * ((v815 * v821) - (v813 * v823)));
										let v827 = (v824 * ((v813 * v822) - (v814 * v821)));
										let v828 = v601 * 2u + v644 * 31u;
										let v829 = wide_from_float(min(max((v813 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v830 = u32(atomicAdd(&impulse_sums_[v828 * 2u], i32(v829.x)));
										let v831 = (u32((v830 > (v829.x ^ 4294967295u))) + vec2u(v829.y >> 0u, 0u).x);
										if (v831 != 0u) {
											atomicAdd(&impulse_sums_[v828 * 2u + 1u], i32(v831));
										}
										let v832 = wide_from_float(min(max((v814 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v833 = u32(atomicAdd(&impulse_sums_[v828 * 2u + 2u], i32(v832.x)));
										let v834 = (u32((v833 > (v832.x ^ 4294967295u))) + vec2u(v832.y >> 0u, 0u).x);
										if (v834 != 0u) {
											atomicAdd(&impulse_sums_[v828 * 2u + 3u], i32(v834));
										}
										let v835 = wide_from_float(min(max((v815 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v836 = u32(atomicAdd(&impulse_sums_[v828 * 2u + 4u], i32(v835.x)));
										let v837 = (u32((v836 > (v835.x ^ 4294967295u))) + vec2u(v835.y >> 0u, 0u).x);
										if (v837 != 0u) {
											atomicAdd(&impulse_sums_[v828 * 2u + 5u], i32(v837));
										}
										let v838 = wide_from_float(min(max((v825 * 16777216f), (-1e+15f)), 1e+15f));
										let v839 = u32(atomicAdd(&impulse_sums_[v828 * 2u + 6u], i32(v838.x)));
										let v840 = (u32((v839 > (v838.x ^ 4294967295u))) + vec2u(v838.y >> 0u, 0u).x);
										if (v840 != 0u) {
											atomicAdd(&impulse_sums_[v828 * 2u + 7u], i32(v840));
										}
										let v841 = wide_from_float(min(max((v826 * 16777216f), (-1e+15f)), 1e+15f));
										let v842 = u32(atomicAdd(&impulse_sums_[v828 * 2u + 8u], i32(v841.x)));
										let v843 = (u32((v842 > (v841.x ^ 4294967295u))) + vec2u(v841.y >> 0u, 0u).x);
										if (v843 != 0u) {
											atomicAdd(&impulse_sums_[v828 * 2u + 9u], i32(v843));
										}
										let v844 = wide_from_float(min(max((v827 * 16777216f), (-1e+15f)), 1e+15f));
										let v845 = u32(atomicAdd(&impulse_sums_[v828 * 2u + 10u], i32(v844.x)));
										let v846 = (u32((v845 > (v844.x ^ 4294967295u))) + vec2u(v844.y >> 0u, 0u).x);
										if (v846 != 0u) {
											atomicAdd(&impulse_sums_[v828 * 2u + 11u], i32(v846));
										}
									}
								}
								v772 = v805;
								v773 = v806;
								v774 = v807;
								v775 = v809;
								v776 = v810;
								v777 = v811;
							}
							let v847 = (v616 + 1u);
							let v848 = neighbor_count_[v72];
							if (!((v848 != 4294967295u) & (v848 > v847))) {
								v610 = v772;
								v611 = v773;
								v612 = v774;
								v613 = v775;
								v614 = v776;
								v615 = v777;
								break;
							}
							else {
								v603 = v847;
								v604 = v777;
								v605 = v776;
								v606 = v775;
								v607 = v774;
								v608 = v773;
								v609 = v772;
								continue;
							}
						}
						let v849 = stack[0u];
						v590 = v615;
						v591 = v614;
						v592 = v613;
						v593 = v612;
						v594 = v611;
						v595 = v610;
						v596 = v849;
					}
					v574 = v590;
					v575 = v591;
					v576 = v592;
					v577 = v593;
					v578 = v594;
					v579 = v595;
					v580 = v596;
				}
				let v850 = bitcast<f32>(materials_[v56].x);
				let v851 = 0u * 0x01010101u;
				local1[0u] = v851;
				local1[1u] = v851;
				local1[2u] = v851;
				local1[3u] = v851;
				local1[4u] = v851;
				local1[5u] = v851;
				local1[6u] = v851;
				local1[7u] = v851;
				let v852 = 0u * 0x01010101u;
				local0[0u] = v852;
				local0[1u] = v852;
				local0[2u] = v852;
				local0[3u] = v852;
				local0[4u] = v852;
				local0[5u] = v852;
				local0[6u] = v852;
				local0[7u] = v852;
				let v853 = (v580 != 0u);
				var v854 = 0f;
				var v855 = 0f;
				var v856 = 0f;
				var v857 = 0f;
				var v858 = 0f;
				var v859 = 0f;
				if v853 {
					let v860 = (v36 * 6.4f);
					let v861 = (v860 * v860);
					let v862 = (v36 * 4.6f);
					let v863 = (1f / v862);
					let v864 = (signature_[13u].x != 0u);
					let v865 = v74 + v33;
					let v866 = signature_[17u].x;
					let v867 = signature_[20u].z;
					let v868 = v867 + v866;
					let v869 = (v48 * 2f);
					var v870 = 0f;
					var v871 = 0f;
					var v872 = 0f;
					var v873 = 0f;
					var v874 = 1u;
					var v875 = 0f;
					var v876 = 0f;
					var v877 = f32();
					var v878 = f32();
					var v879 = f32();
					var v880 = f32();
					var v881 = f32();
					var v882 = f32();
					loop {
						let v883 = v870;
						let v884 = v871;
						let v885 = v872;
						let v886 = v873;
						let v887 = v874;
						let v888 = v875;
						let v889 = v876;
						let v890 = countTrailingZeros(v887);
						let v891 = (v887 != 0u);
						var v892 = 0f;
						var v893 = v890;
						var v894 = 0f;
						var v895 = 0f;
						var v896 = 0f;
						var v897 = 0f;
						var v898 = 1f;
						if v891 {
							var v899 = v887;
							var v900 = 1f;
							var v901 = 0f;
							var v902 = 0f;
							var v903 = 0f;
							var v904 = 0f;
							var v905 = v890;
							var v906 = 0f;
							var v907 = f32();
							var v908 = u32();
							var v909 = f32();
							var v910 = f32();
							var v911 = f32();
							var v912 = f32();
							var v913 = f32();
							loop {
								let v914 = v899;
								let v915 = v900;
								let v916 = v901;
								let v917 = v902;
								let v918 = v903;
								let v919 = v904;
								let v920 = v905;
								let v921 = v906;
								let v922 = countTrailingZeros(v914);
								let v923 = v922 * 2u;
								let v924 = stack[v923 * 4u + 1u];
								let v925 = bitcast<f32>(v924);
								let v926 = stack[v923 * 4u + 2u];
								let v927 = bitcast<f32>(v926);
								let v928 = stack[v923 * 4u + 3u];
								let v929 = bitcast<f32>(v928);
								let v930 = stack[v923 * 4u + 4u];
								let v931 = stack[v923 * 4u + 5u];
								let v932 = bitcast<f32>(v931);
								let v933 = stack[v923 * 4u + 6u];
								let v934 = stack[v923 * 4u + 8u];
								let v935 = bitcast<f32>(v934);
								let v936 = max(bitcast<f32>(v930), 0f);
								let v937 = (1u << v922);
								var v938 = v936;
								var v939 = v915;
								if (v937 != v887) {
									var v940 = (v937 ^ v887);
									var v941 = v936;
									var v942 = v915;
									var v943 = f32();
									var v944 = f32();
									loop {
										let v945 = v940;
										let v946 = v941;
										let v947 = v942;
										let v948 = countTrailingZeros(v945);
										let v949 = v948 * 2u;
										let v950 = stack[v949 * 4u + 1u];
										let v951 = stack[v949 * 4u + 2u];
										let v952 = stack[v949 * 4u + 3u];
										let v953 = stack[v949 * 4u + 4u];
										let v954 = max((-(((v925 * bitcast<f32>(v950)) + (v927 * bitcast<f32>(v951))) + (v929 * bitcast<f32>(v952)))), 0f);
										let v955 = (v946 + (max(bitcast<f32>(v953), 0f) * v954));
										let v956 = select(v947, (v947 * (v954 + 1f)), (v948 > v922));
										let v957 = ((v945 + 4294967295u) & v945);
										if (v957 == 0u) {
											v943 = v955;
											v944 = v956;
											break;
										}
										else {
											v940 = v957;
											v941 = v955;
											v942 = v956;
											continue;
										}
									}
									v938 = v943;
									v939 = v944;
								}
								let v958 = (v932 * v939);
								let v959 = (v938 * 4f);
								let v960 = (v916 + (v936 * v959));
								let v961 = (v917 + (v925 * v959));
								let v962 = (v918 + (v927 * v959));
								let v963 = (v919 + (v929 * v959));
								var v964 = true;
								if (v914 != v887) {
									let v965 = v920 * 2u;
									let v966 = stack[v965 * 4u + 8u];
									let v967 = bitcast<f32>(v966);
									var v968 = bool();
									var v969 = true;
									if (v935 == v967) {
										let v970 = stack[v965 * 4u + 6u];
										var v971 = bool();
										var v972 = true;
										if (v933 != v970) {
											v971 = (v933 < v970);
											v972 = false;
										}
										var v973 = v971;
										if v972 {
											let v974 = stack[v965 * 4u + 1u];
											let v975 = stack[v965 * 4u + 2u];
											let v976 = stack[v965 * 4u + 3u];
											v973 = (((((v925 - bitcast<f32>(v974)) * 0.31f) - (v927 - bitcast<f32>(v975))) + ((v929 - bitcast<f32>(v976)) * 0.57f)) > 0f);
										}
										v968 = v973;
										v969 = false;
									}
									var v977 = v968;
									if v969 {
										v977 = (v935 < v967);
									}
									v964 = v977;
								}
								var v978 = v921;
								var v979 = v920;
								if v964 {
									v978 = v959;
									v979 = v922;
								}
								let v980 = ((v914 + 4294967295u) & v914);
								if (v980 == 0u) {
									v907 = v978;
									v908 = v979;
									v909 = v958;
									v910 = v960;
									v911 = v961;
									v912 = v962;
									v913 = v963;
									break;
								}
								else {
									v899 = v980;
									v900 = v958;
									v901 = v960;
									v902 = v961;
									v903 = v962;
									v904 = v963;
									v905 = v979;
									v906 = v978;
									continue;
								}
							}
							v892 = v907;
							v893 = v908;
							v894 = v913;
							v895 = v912;
							v896 = v911;
							v897 = v910;
							v898 = v909;
						}
						var v981 = v888;
						var v982 = v889;
						var v983 = v886;
						var v984 = v885;
						var v985 = v884;
						var v986 = v883;
						if ((v898 > 0.01f) & (v897 < v861)) {
							let v987 = v893 * 2u;
							let v988 = stack[v987 * 4u + 1u];
							let v989 = bitcast<f32>(v988);
							let v990 = stack[v987 * 4u + 2u];
							let v991 = bitcast<f32>(v990);
							let v992 = stack[v987 * 4u + 3u];
							let v993 = bitcast<f32>(v992);
							let v994 = stack[v987 * 4u + 4u];
							let v995 = bitcast<f32>(v994);
							let v996 = neighbor_count_[v72];
							let v997 = select(v996, 0u, (v996 == 4294967295u));
							var v998 = 0f;
							var v999 = 0f;
							var v1000 = 0f;
							var v1001 = 0f;
							var v1002 = 0f;
							var v1003 = 0f;
							var v1004 = 0f;
							var v1005 = 0f;
							var v1006 = 0f;
							var v1007 = 0f;
							if (v997 != 0u) {
								let v1008 = neighbors_[v865 * 4u + 3u];
								let v1009 = neighbors_[v865 * 4u + 2u];
								let v1010 = neighbors_[v865 * 4u + 1u];
								let v1011 = neighbors_[v865 * 4u];
								let v1012 = stack[v987 * 4u + 7u];
								let v1013 = ((((v1012 >> 8u) & 255u) & 1u) != 0u);
								let v1014 = (v887 == 1u);
								var v1015 = v1008;
								var v1016 = v1009;
								var v1017 = v1010;
								var v1018 = v1011;
								var v1019 = 0u;
								var v1020 = 0f;
								var v1021 = 0f;
								var v1022 = 0f;
								var v1023 = 0f;
								var v1024 = 0f;
								var v1025 = 0f;
								var v1026 = 0f;
								var v1027 = 0f;
								var v1028 = 0f;
								var v1029 = 0f;
								var v1030 = f32();
								var v1031 = f32();
								var v1032 = f32();
								var v1033 = f32();
								var v1034 = f32();
								var v1035 = f32();
								var v1036 = f32();
								var v1037 = f32();
								var v1038 = f32();
								var v1039 = f32();
								loop {
									let v1040 = v1015;
									let v1041 = v1016;
									let v1042 = v1017;
									let v1043 = v1018;
									let v1044 = v1019;
									let v1045 = v1020;
									let v1046 = v1021;
									let v1047 = v1022;
									let v1048 = v1023;
									let v1049 = v1024;
									let v1050 = v1025;
									let v1051 = v1026;
									let v1052 = v1027;
									let v1053 = v1028;
									let v1054 = v1029;
									let v1055 = (v1044 + 4u);
									let v1056 = (v1055 < v997);
									let v1057 = (!v1056);
									var v1058 = v1043;
									var v1059 = v1042;
									var v1060 = v1041;
									var v1061 = v1040;
									if v1056 {
										let v1062 = v865 + (((v1044 >> 2u) + 1u) * v866);
										let v1063 = neighbors_[v1062 * 4u];
										let v1064 = neighbors_[v1062 * 4u + 1u];
										let v1065 = neighbors_[v1062 * 4u + 2u];
										let v1066 = neighbors_[v1062 * 4u + 3u];
										v1058 = v1063;
										v1059 = v1064;
										v1060 = v1065;
										v1061 = v1066;
									}
									let v1067 = v41 + v1043;
									let v1068 = pressure_point_[v1067];
									let v1069 = bitcast<f32>(v1068.w);
									let v1070 = (bitcast<f32>(v1068.x) - v44);
									let v1071 = (bitcast<f32>(v1068.y) - v45);
									let v1072 = (bitcast<f32>(v1068.z) - v46);
									let v1073 = (v897 + (((v1070 * (v896 + v1070)) + (v1071 * (v895 + v1071))) + (v1072 * (v894 + v1072))));
									var v1074 = f32();
									var v1075 = f32();
									var v1076 = f32();
									var v1077 = f32();
									var v1078 = f32();
									var v1079 = f32();
									var v1080 = f32();
									var v1081 = f32();
									var v1082 = f32();
									var v1083 = f32();
									var v1084 = true;
									if v864 {
										let v1085 = v867 + v1043;
										let v1086 = nearest_walls_[v1085];
										let v1087 = bitcast<f32>(v1086.x);
										let v1088 = bitcast<f32>(v1086.y);
										let v1089 = bitcast<f32>(v1086.z);
										let v1090 = bitcast<f32>(v1086.w);
										let v1091 = v868 + v1043;
										let v1092 = nearest_walls_[v1091];
										let v1093 = bitcast<f32>(v1092.x);
										let v1094 = bitcast<f32>(v1092.y);
										let v1095 = bitcast<f32>(v1092.z);
										let v1096 = bitcast<f32>(v1092.w);
										let v1097 = (v995 + (((v989 * v1070) + (v991 * v1071)) + (v993 * v1072)));
										let v1098 = (((v989 * v1087) + (v991 * v1088)) + (v993 * v1089));
										var v1099 = v1098;
										if v1013 {
											v1099 = max(v1098, ((min(max((((((v1087 * v1087) + (v1088 * v1088)) + (v1089 * v1089)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1100 = (v1090 - v1097);
										let v1101 = (((v989 * v1093) + (v991 * v1094)) + (v993 * v1095));
										var v1102 = v1101;
										if v1013 {
											v1102 = max(v1101, ((min(max((((((v1093 * v1093) + (v1094 * v1094)) + (v1095 * v1095)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1103 = max(v1099, v1102);
										let v1104 = min(max(((v1103 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1105 = (v1100 + (v1104 * ((v1096 - v1090) * min(max(((v1103 - v1099) * 1e+20f), 0f), 1f))));
										let v1106 = max(v1105, (v1104 * v1105));
										var v1107 = v1054;
										var v1108 = v1053;
										var v1109 = v1052;
										var v1110 = v1051;
										var v1111 = v1050;
										var v1112 = v1049;
										var v1113 = v1048;
										var v1114 = v1047;
										var v1115 = v1046;
										var v1116 = v1045;
										var v1117 = 0f;
										if v1014 {
											let v1118 = (min(max(((v1099 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1106 - v1100) * 1e+20f), 0f), 1f));
											var v1119 = v1045;
											var v1120 = v1046;
											var v1121 = v1047;
											var v1122 = v1048;
											var v1123 = v1049;
											var v1124 = v1050;
											var v1125 = v1051;
											var v1126 = v1052;
											var v1127 = v1053;
											var v1128 = v1054;
											if (v1118 > 0f) {
												let v1129 = max((1f - (v863 * sqrt(max((v1073 + (v892 * v1100)), 0f)))), 0f);
												let v1130 = (1f - (v1129 * 2f));
												let v1131 = ((v1130 * ((v1130 * ((v1130 * ((v1130 * ((v1130 * ((v1130 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1132 = (((v1129 * v1129) * v1131) * v1118);
												let v1133 = v49 + v1043;
												let v1134 = motion_[v1133];
												let v1135 = v55 + ((v1134.w >> 24u) & 15u) * 5u;
												let v1136 = (v1132 * bitcast<f32>(materials_[v1135].x));
												let v1137 = (((v850 * (v1069 * min(max(((v1069 * 4f) + 3f), 0f), 1f))) * v1132) + (v48 * v1136));
												v1119 = (v1045 + (v1100 * v1136));
												v1120 = (v1046 + (v1072 * v1136));
												v1121 = (v1047 + (v1071 * v1136));
												v1122 = (v1048 + (v1070 * v1136));
												v1123 = (v1049 + v1136);
												v1124 = (v1050 + v1137);
												v1125 = (v1051 + (v1100 * v1137));
												v1126 = (v1052 + (v1072 * v1137));
												v1127 = (v1053 + (v1071 * v1137));
												v1128 = (v1054 + (v1070 * v1137));
											}
											v1107 = v1128;
											v1108 = v1127;
											v1109 = v1126;
											v1110 = v1125;
											v1111 = v1124;
											v1112 = v1123;
											v1113 = v1122;
											v1114 = v1121;
											v1115 = v1120;
											v1116 = v1119;
											v1117 = v1118;
										}
										let v1138 = max((1f - (v863 * sqrt(max((v1073 + (v892 * v1106)), 0f)))), 0f);
										let v1139 = (1f - (v1138 * 2f));
										let v1140 = ((v1139 * ((v1139 * ((v1139 * ((v1139 * ((v1139 * ((v1139 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1141 = (((v1138 * v1138) * v1140) * (1f - v1117));
										let v1142 = v49 + v1043;
										let v1143 = motion_[v1142];
										let v1144 = v55 + ((v1143.w >> 24u) & 15u) * 5u;
										let v1145 = (v1141 * bitcast<f32>(materials_[v1144].x));
										let v1146 = (((v850 * (v1069 * min(max(((v1069 * 4f) + 3f), 0f), 1f))) * v1141) + (v48 * v1145));
										v1074 = (v1116 + (v1106 * v1145));
										v1075 = (v1115 + (v1072 * v1145));
										v1076 = (v1114 + (v1071 * v1145));
										v1077 = (v1113 + (v1070 * v1145));
										v1078 = (v1112 + v1145);
										v1079 = (v1111 + v1146);
										v1080 = (v1110 + (v1106 * v1146));
										v1081 = (v1109 + (v1072 * v1146));
										v1082 = (v1108 + (v1071 * v1146));
										v1083 = (v1107 + (v1070 * v1146));
										v1084 = false;
									}
									var v1147 = v1083;
									var v1148 = v1082;
									var v1149 = v1081;
									var v1150 = v1080;
									var v1151 = v1079;
									var v1152 = v1078;
									var v1153 = v1077;
									var v1154 = v1076;
									var v1155 = v1075;
									var v1156 = v1074;
									if v1084 {
										let v1157 = max((1f - (v863 * sqrt(max((v1073 + 0f), 0f)))), 0f);
										let v1158 = (1f - (v1157 * 2f));
										let v1159 = ((v1158 * ((v1158 * ((v1158 * ((v1158 * ((v1158 * ((v1158 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1160 = ((v1157 * v1157) * v1159);
										let v1161 = v49 + v1043;
										let v1162 = motion_[v1161];
										let v1163 = v55 + ((v1162.w >> 24u) & 15u) * 5u;
										let v1164 = (v1160 * bitcast<f32>(materials_[v1163].x));
										let v1165 = (((v850 * (v1069 * min(max(((v1069 * 4f) + 3f), 0f), 1f))) * v1160) + (v48 * v1164));
										v1147 = (v1054 + (v1070 * v1165));
										v1148 = (v1053 + (v1071 * v1165));
										v1149 = (v1052 + (v1072 * v1165));
										v1150 = (v1051 + (v1165 * 0f));
										v1151 = (v1050 + v1165);
										v1152 = (v1049 + v1164);
										v1153 = (v1048 + (v1070 * v1164));
										v1154 = (v1047 + (v1071 * v1164));
										v1155 = (v1046 + (v1072 * v1164));
										v1156 = (v1045 + (v1164 * 0f));
									}
									let v1166 = v41 + v1042;
									let v1167 = pressure_point_[v1166];
									let v1168 = bitcast<f32>(v1167.w);
									let v1169 = (bitcast<f32>(v1167.x) - v44);
									let v1170 = (bitcast<f32>(v1167.y) - v45);
									let v1171 = (bitcast<f32>(v1167.z) - v46);
									let v1172 = (v897 + (((v1169 * (v896 + v1169)) + (v1170 * (v895 + v1170))) + (v1171 * (v894 + v1171))));
									var v1173 = f32();
									var v1174 = f32();
									var v1175 = f32();
									var v1176 = f32();
									var v1177 = f32();
									var v1178 = f32();
									var v1179 = f32();
									var v1180 = f32();
									var v1181 = f32();
									var v1182 = f32();
									var v1183 = true;
									if v864 {
										let v1184 = v867 + v1042;
										let v1185 = nearest_walls_[v1184];
										let v1186 = bitcast<f32>(v1185.x);
										let v1187 = bitcast<f32>(v1185.y);
										let v1188 = bitcast<f32>(v1185.z);
										let v1189 = bitcast<f32>(v1185.w);
										let v1190 = v868 + v1042;
										let v1191 = nearest_walls_[v1190];
										let v1192 = bitcast<f32>(v1191.x);
										let v1193 = bitcast<f32>(v1191.y);
										let v1194 = bitcast<f32>(v1191.z);
										let v1195 = bitcast<f32>(v1191.w);
										let v1196 = (v995 + (((v989 * v1169) + (v991 * v1170)) + (v993 * v1171)));
										let v1197 = (((v989 * v1186) + (v991 * v1187)) + (v993 * v1188));
										var v1198 = v1197;
										if v1013 {
											v1198 = max(v1197, ((min(max((((((v1186 * v1186) + (v1187 * v1187)) + (v1188 * v1188)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1199 = (v1189 - v1196);
										let v1200 = (((v989 * v1192) + (v991 * v1193)) + (v993 * v1194));
										var v1201 = v1200;
										if v1013 {
											v1201 = max(v1200, ((min(max((((((v1192 * v1192) + (v1193 * v1193)) + (v1194 * v1194)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1202 = max(v1198, v1201);
										let v1203 = min(max(((v1202 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1204 = (v1199 + (v1203 * ((v1195 - v1189) * min(max(((v1202 - v1198) * 1e+20f), 0f), 1f))));
										let v1205 = max(v1204, (v1203 * v1204));
										var v1206 = v1147;
										var v1207 = v1148;
										var v1208 = v1149;
										var v1209 = v1150;
										var v1210 = v1151;
										var v1211 = v1152;
										var v1212 = v1153;
										var v1213 = v1154;
										var v1214 = v1155;
										var v1215 = v1156;
										var v1216 = 0f;
										if v1014 {
											let v1217 = (min(max(((v1198 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1205 - v1199) * 1e+20f), 0f), 1f));
											var v1218 = v1156;
											var v1219 = v1155;
											var v1220 = v1154;
											var v1221 = v1153;
											var v1222 = v1152;
											var v1223 = v1151;
											var v1224 = v1150;
											var v1225 = v1149;
											var v1226 = v1148;
											var v1227 = v1147;
											if (v1217 > 0f) {
												let v1228 = max((1f - (v863 * sqrt(max((v1172 + (v892 * v1199)), 0f)))), 0f);
												let v1229 = (1f - (v1228 * 2f));
												let v1230 = ((v1229 * ((v1229 * ((v1229 * ((v1229 * ((v1229 * ((v1229 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1231 = (((v1228 * v1228) * v1230) * v1217);
												let v1232 = v49 + v1042;
												let v1233 = motion_[v1232];
												let v1234 = v55 + ((v1233.w >> 24u) & 15u) * 5u;
												let v1235 = (v1231 * bitcast<f32>(materials_[v1234].x));
												let v1236 = (((v850 * (v1168 * min(max(((v1168 * 4f) + 3f), 0f), 1f))) * v1231) + (v48 * v1235));
												v1218 = (v1156 + (v1199 * v1235));
												v1219 = (v1155 + (v1171 * v1235));
												v1220 = (v1154 + (v1170 * v1235));
												v1221 = (v1153 + (v1169 * v1235));
												v1222 = (v1152 + v1235);
												v1223 = (v1151 + v1236);
												v1224 = (v1150 + (v1199 * v1236));
												v1225 = (v1149 + (v1171 * v1236));
												v1226 = (v1148 + (v1170 * v1236));
												v1227 = (v1147 + (v1169 * v1236));
											}
											v1206 = v1227;
											v1207 = v1226;
											v1208 = v1225;
											v1209 = v1224;
											v1210 = v1223;
											v1211 = v1222;
											v1212 = v1221;
											v1213 = v1220;
											v1214 = v1219;
											v1215 = v1218;
											v1216 = v1217;
										}
										let v1237 = max((1f - (v863 * sqrt(max((v1172 + (v892 * v1205)), 0f)))), 0f);
										let v1238 = (1f - (v1237 * 2f));
										let v1239 = ((v1238 * ((v1238 * ((v1238 * ((v1238 * ((v1238 * ((v1238 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1240 = (((v1237 * v1237) * v1239) * (1f - v1216));
										let v1241 = v49 + v1042;
										let v1242 = motion_[v1241];
										let v1243 = v55 + ((v1242.w >> 24u) & 15u) * 5u;
										let v1244 = (v1240 * bitcast<f32>(materials_[v1243].x));
										let v1245 = (((v850 * (v1168 * min(max(((v1168 * 4f) + 3f), 0f), 1f))) * v1240) + (v48 * v1244));
										v1173 = (v1215 + (v1205 * v1244));
										v1174 = (v1214 + (v1171 * v1244));
										v1175 = (v1213 + (v1170 * v1244));
										v1176 = (v1212 + (v1169 * v1244));
										v1177 = (v1211 + v1244);
										v1178 = (v1210 + v1245);
										v1179 = (v1209 + (v1205 * v1245));
										v1180 = (v1208 + (v1171 * v1245));
										v1181 = (v1207 + (v1170 * v1245));
										v1182 = (v1206 + (v1169 * v1245));
										v1183 = false;
									}
									var v1246 = v1182;
									var v1247 = v1181;
									var v1248 = v1180;
									var v1249 = v1179;
									var v1250 = v1178;
									var v1251 = v1177;
									var v1252 = v1176;
									var v1253 = v1175;
									var v1254 = v1174;
									var v1255 = v1173;
									if v1183 {
										let v1256 = max((1f - (v863 * sqrt(max((v1172 + 0f), 0f)))), 0f);
										let v1257 = (1f - (v1256 * 2f));
										let v1258 = ((v1257 * ((v1257 * ((v1257 * ((v1257 * ((v1257 * ((v1257 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1259 = ((v1256 * v1256) * v1258);
										let v1260 = v49 + v1042;
										let v1261 = motion_[v1260];
										let v1262 = v55 + ((v1261.w >> 24u) & 15u) * 5u;
										let v1263 = (v1259 * bitcast<f32>(materials_[v1262].x));
										let v1264 = (((v850 * (v1168 * min(max(((v1168 * 4f) + 3f), 0f), 1f))) * v1259) + (v48 * v1263));
										v1246 = (v1147 + (v1169 * v1264));
										v1247 = (v1148 + (v1170 * v1264));
										v1248 = (v1149 + (v1171 * v1264));
										v1249 = (v1150 + (v1264 * 0f));
										v1250 = (v1151 + v1264);
										v1251 = (v1152 + v1263);
										v1252 = (v1153 + (v1169 * v1263));
										v1253 = (v1154 + (v1170 * v1263));
										v1254 = (v1155 + (v1171 * v1263));
										v1255 = (v1156 + (v1263 * 0f));
									}
									let v1265 = v41 + v1041;
									let v1266 = pressure_point_[v1265];
									let v1267 = bitcast<f32>(v1266.w);
									let v1268 = (bitcast<f32>(v1266.x) - v44);
									let v1269 = (bitcast<f32>(v1266.y) - v45);
									let v1270 = (bitcast<f32>(v1266.z) - v46);
									let v1271 = (v897 + (((v1268 * (v896 + v1268)) + (v1269 * (v895 + v1269))) + (v1270 * (v894 + v1270))));
									var v1272 = f32();
									var v1273 = f32();
									var v1274 = f32();
									var v1275 = f32();
									var v1276 = f32();
									var v1277 = f32();
									var v1278 = f32();
									var v1279 = f32();
									var v1280 = f32();
									var v1281 = f32();
									var v1282 = true;
									if v864 {
										let v1283 = v867 + v1041;
										let v1284 = nearest_walls_[v1283];
										let v1285 = bitcast<f32>(v1284.x);
										let v1286 = bitcast<f32>(v1284.y);
										let v1287 = bitcast<f32>(v1284.z);
										let v1288 = bitcast<f32>(v1284.w);
										let v1289 = v868 + v1041;
										let v1290 = nearest_walls_[v1289];
										let v1291 = bitcast<f32>(v1290.x);
										let v1292 = bitcast<f32>(v1290.y);
										let v1293 = bitcast<f32>(v1290.z);
										let v1294 = bitcast<f32>(v1290.w);
										let v1295 = (v995 + (((v989 * v1268) + (v991 * v1269)) + (v993 * v1270)));
										let v1296 = (((v989 * v1285) + (v991 * v1286)) + (v993 * v1287));
										var v1297 = v1296;
										if v1013 {
											v1297 = max(v1296, ((min(max((((((v1285 * v1285) + (v1286 * v1286)) + (v1287 * v1287)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1298 = (v1288 - v1295);
										let v1299 = (((v989 * v1291) + (v991 * v1292)) + (v993 * v1293));
										var v1300 = v1299;
										if v1013 {
											v1300 = max(v1299, ((min(max((((((v1291 * v1291) + (v1292 * v1292)) + (v1293 * v1293)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1301 = max(v1297, v1300);
										let v1302 = min(max(((v1301 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1303 = (v1298 + (v1302 * ((v1294 - v1288) * min(max(((v1301 - v1297) * 1e+20f), 0f), 1f))));
										let v1304 = max(v1303, (v1302 * v1303));
										var v1305 = v1246;
										var v1306 = v1247;
										var v1307 = v1248;
										var v1308 = v1249;
										var v1309 = v1250;
										var v1310 = v1251;
										var v1311 = v1252;
										var v1312 = v1253;
										var v1313 = v1254;
										var v1314 = v1255;
										var v1315 = 0f;
										if v1014 {
											let v1316 = (min(max(((v1297 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1304 - v1298) * 1e+20f), 0f), 1f));
											var v1317 = v1255;
											var v1318 = v1254;
											var v1319 = v1253;
											var v1320 = v1252;
											var v1321 = v1251;
											var v1322 = v1250;
											var v1323 = v1249;
											var v1324 = v1248;
											var v1325 = v1247;
											var v1326 = v1246;
											if (v1316 > 0f) {
												let v1327 = max((1f - (v863 * sqrt(max((v1271 + (v892 * v1298)), 0f)))), 0f);
												let v1328 = (1f - (v1327 * 2f));
												let v1329 = ((v1328 * ((v1328 * ((v1328 * ((v1328 * ((v1328 * ((v1328 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1330 = (((v1327 * v1327) * v1329) * v1316);
												let v1331 = v49 + v1041;
												let v1332 = motion_[v1331];
												let v1333 = v55 + ((v1332.w >> 24u) & 15u) * 5u;
												let v1334 = (v1330 * bitcast<f32>(materials_[v1333].x));
												let v1335 = (((v850 * (v1267 * min(max(((v1267 * 4f) + 3f), 0f), 1f))) * v1330) + (v48 * v1334));
												v1317 = (v1255 + (v1298 * v1334));
												v1318 = (v1254 + (v1270 * v1334));
												v1319 = (v1253 + (v1269 * v1334));
												v1320 = (v1252 + (v1268 * v1334));
												v1321 = (v1251 + v1334);
												v1322 = (v1250 + v1335);
												v1323 = (v1249 + (v1298 * v1335));
												v1324 = (v1248 + (v1270 * v1335));
												v1325 = (v1247 + (v1269 * v1335));
												v1326 = (v1246 + (v1268 * v1335));
											}
											v1305 = v1326;
											v1306 = v1325;
											v1307 = v1324;
											v1308 = v1323;
											v1309 = v1322;
											v1310 = v1321;
											v1311 = v1320;
											v1312 = v1319;
											v1313 = v1318;
											v1314 = v1317;
											v1315 = v1316;
										}
										let v1336 = max((1f - (v863 * sqrt(max((v1271 + (v892 * v1304)), 0f)))), 0f);
										let v1337 = (1f - (v1336 * 2f));
										let v1338 = ((v1337 * ((v1337 * ((v1337 * ((v1337 * ((v1337 * ((v1337 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1339 = (((v1336 * v1336) * v1338) * (1f - v1315));
										let v1340 = v49 + v1041;
										let v1341 = motion_[v1340];
										let v1342 = v55 + ((v1341.w >> 24u) & 15u) * 5u;
										let v1343 = (v1339 * bitcast<f32>(materials_[v1342].x));
										let v1344 = (((v850 * (v1267 * min(max(((v1267 * 4f) + 3f), 0f), 1f))) * v1339) + (v48 * v1343));
										v1272 = (v1314 + (v1304 * v1343));
										v1273 = (v1313 + (v1270 * v1343));
										v1274 = (v1312 + (v1269 * v1343));
										v1275 = (v1311 + (v1268 * v1343));
										v1276 = (v1310 + v1343);
										v1277 = (v1309 + v1344);
										v1278 = (v1308 + (v1304 * v1344));
										v1279 = (v1307 + (v1270 * v1344));
										v1280 = (v1306 + (v1269 * v1344));
										v1281 = (v1305 + (v1268 * v1344));
										v1282 = false;
									}
									var v1345 = v1281;
									var v1346 = v1280;
									var v1347 = v1279;
									var v1348 = v1278;
									var v1349 = v1277;
									var v1350 = v1276;
									var v1351 = v1275;
									var v1352 = v1274;
									var v1353 = v1273;
									var v1354 = v1272;
									if v1282 {
										let v1355 = max((1f - (v863 * sqrt(max((v1271 + 0f), 0f)))), 0f);
										let v1356 = (1f - (v1355 * 2f));
										let v1357 = ((v1356 * ((v1356 * ((v1356 * ((v1356 * ((v1356 * ((v1356 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1358 = ((v1355 * v1355) * v1357);
										let v1359 = v49 + v1041;
										let v1360 = motion_[v1359];
										let v1361 = v55 + ((v1360.w >> 24u) & 15u) * 5u;
										let v1362 = (v1358 * bitcast<f32>(materials_[v1361].x));
										let v1363 = (((v850 * (v1267 * min(max(((v1267 * 4f) + 3f), 0f), 1f))) * v1358) + (v48 * v1362));
										v1345 = (v1246 + (v1268 * v1363));
										v1346 = (v1247 + (v1269 * v1363));
										v1347 = (v1248 + (v1270 * v1363));
										v1348 = (v1249 + (v1363 * 0f));
										v1349 = (v1250 + v1363);
										v1350 = (v1251 + v1362);
										v1351 = (v1252 + (v1268 * v1362));
										v1352 = (v1253 + (v1269 * v1362));
										v1353 = (v1254 + (v1270 * v1362));
										v1354 = (v1255 + (v1362 * 0f));
									}
									let v1364 = v41 + v1040;
									let v1365 = pressure_point_[v1364];
									let v1366 = bitcast<f32>(v1365.w);
									let v1367 = (bitcast<f32>(v1365.x) - v44);
									let v1368 = (bitcast<f32>(v1365.y) - v45);
									let v1369 = (bitcast<f32>(v1365.z) - v46);
									let v1370 = (v897 + (((v1367 * (v896 + v1367)) + (v1368 * (v895 + v1368))) + (v1369 * (v894 + v1369))));
									var v1371 = f32();
									var v1372 = f32();
									var v1373 = f32();
									var v1374 = f32();
									var v1375 = f32();
									var v1376 = f32();
									var v1377 = f32();
									var v1378 = f32();
									var v1379 = f32();
									var v1380 = f32();
									var v1381 = true;
									if v864 {
										let v1382 = v867 + v1040;
										let v1383 = nearest_walls_[v1382];
										let v1384 = bitcast<f32>(v1383.x);
										let v1385 = bitcast<f32>(v1383.y);
										let v1386 = bitcast<f32>(v1383.z);
										let v1387 = bitcast<f32>(v1383.w);
										let v1388 = v868 + v1040;
										let v1389 = nearest_walls_[v1388];
										let v1390 = bitcast<f32>(v1389.x);
										let v1391 = bitcast<f32>(v1389.y);
										let v1392 = bitcast<f32>(v1389.z);
										let v1393 = bitcast<f32>(v1389.w);
										let v1394 = (v995 + (((v989 * v1367) + (v991 * v1368)) + (v993 * v1369)));
										let v1395 = (((v989 * v1384) + (v991 * v1385)) + (v993 * v1386));
										var v1396 = v1395;
										if v1013 {
											v1396 = max(v1395, ((min(max((((((v1384 * v1384) + (v1385 * v1385)) + (v1386 * v1386)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1397 = (v1387 - v1394);
										let v1398 = (((v989 * v1390) + (v991 * v1391)) + (v993 * v1392));
										var v1399 = v1398;
										if v1013 {
											v1399 = max(v1398, ((min(max((((((v1390 * v1390) + (v1391 * v1391)) + (v1392 * v1392)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1400 = max(v1396, v1399);
										let v1401 = min(max(((v1400 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1402 = (v1397 + (v1401 * ((v1393 - v1387) * min(max(((v1400 - v1396) * 1e+20f), 0f), 1f))));
										let v1403 = max(v1402, (v1401 * v1402));
										var v1404 = v1345;
										var v1405 = v1346;
										var v1406 = v1347;
										var v1407 = v1348;
										var v1408 = v1349;
										var v1409 = v1350;
										var v1410 = v1351;
										var v1411 = v1352;
										var v1412 = v1353;
										var v1413 = v1354;
										var v1414 = 0f;
										if v1014 {
											let v1415 = (min(max(((v1396 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1403 - v1397) * 1e+20f), 0f), 1f));
											var v1416 = v1354;
											var v1417 = v1353;
											var v1418 = v1352;
											var v1419 = v1351;
											var v1420 = v1350;
											var v1421 = v1349;
											var v1422 = v1348;
											var v1423 = v1347;
											var v1424 = v1346;
											var v1425 = v1345;
											if (v1415 > 0f) {
												let v1426 = max((1f - (v863 * sqrt(max((v1370 + (v892 * v1397)), 0f)))), 0f);
												let v1427 = (1f - (v1426 * 2f));
												let v1428 = ((v1427 * ((v1427 * ((v1427 * ((v1427 * ((v1427 * ((v1427 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1429 = (((v1426 * v1426) * v1428) * v1415);
												let v1430 = v49 + v1040;
												let v1431 = motion_[v1430];
												let v1432 = v55 + ((v1431.w >> 24u) & 15u) * 5u;
												let v1433 = (v1429 * bitcast<f32>(materials_[v1432].x));
												let v1434 = (((v850 * (v1366 * min(max(((v1366 * 4f) + 3f), 0f), 1f))) * v1429) + (v48 * v1433));
												v1416 = (v1354 + (v1397 * v1433));
												v1417 = (v1353 + (v1369 * v1433));
												v1418 = (v1352 + (v1368 * v1433));
												v1419 = (v1351 + (v1367 * v1433));
												v1420 = (v1350 + v1433);
												v1421 = (v1349 + v1434);
												v1422 = (v1348 + (v1397 * v1434));
												v1423 = (v1347 + (v1369 * v1434));
												v1424 = (v1346 + (v1368 * v1434));
												v1425 = (v1345 + (v1367 * v1434));
											}
											v1404 = v1425;
											v1405 = v1424;
											v1406 = v1423;
											v1407 = v1422;
											v1408 = v1421;
											v1409 = v1420;
											v1410 = v1419;
											v1411 = v1418;
											v1412 = v1417;
											v1413 = v1416;
											v1414 = v1415;
										}
										let v1435 = max((1f - (v863 * sqrt(max((v1370 + (v892 * v1403)), 0f)))), 0f);
										let v1436 = (1f - (v1435 * 2f));
										let v1437 = ((v1436 * ((v1436 * ((v1436 * ((v1436 * ((v1436 * ((v1436 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1438 = (((v1435 * v1435) * v1437) * (1f - v1414));
										let v1439 = v49 + v1040;
										let v1440 = motion_[v1439];
										let v1441 = v55 + ((v1440.w >> 24u) & 15u) * 5u;
										let v1442 = (v1438 * bitcast<f32>(materials_[v1441].x));
										let v1443 = (((v850 * (v1366 * min(max(((v1366 * 4f) + 3f), 0f), 1f))) * v1438) + (v48 * v1442));
										v1371 = (v1413 + (v1403 * v1442));
										v1372 = (v1412 + (v1369 * v1442));
										v1373 = (v1411 + (v1368 * v1442));
										v1374 = (v1410 + (v1367 * v1442));
										v1375 = (v1409 + v1442);
										v1376 = (v1408 + v1443);
										v1377 = (v1407 + (v1403 * v1443));
										v1378 = (v1406 + (v1369 * v1443));
										v1379 = (v1405 + (v1368 * v1443));
										v1380 = (v1404 + (v1367 * v1443));
										v1381 = false;
									}
									var v1444 = v1380;
									var v1445 = v1379;
									var v1446 = v1378;
									var v1447 = v1377;
									var v1448 = v1376;
									var v1449 = v1375;
									var v1450 = v1374;
									var v1451 = v1373;
									var v1452 = v1372;
									var v1453 = v1371;
									if v1381 {
										let v1454 = max((1f - (v863 * sqrt(max((v1370 + 0f), 0f)))), 0f);
										let v1455 = (1f - (v1454 * 2f));
										let v1456 = ((v1455 * ((v1455 * ((v1455 * ((v1455 * ((v1455 * ((v1455 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1457 = ((v1454 * v1454) * v1456);
										let v1458 = v49 + v1040;
										let v1459 = motion_[v1458];
										let v1460 = v55 + ((v1459.w >> 24u) & 15u) * 5u;
										let v1461 = (v1457 * bitcast<f32>(materials_[v1460].x));
										let v1462 = (((v850 * (v1366 * min(max(((v1366 * 4f) + 3f), 0f), 1f))) * v1457) + (v48 * v1461));
										v1444 = (v1345 + (v1367 * v1462));
										v1445 = (v1346 + (v1368 * v1462));
										v1446 = (v1347 + (v1369 * v1462));
										v1447 = (v1348 + (v1462 * 0f));
										v1448 = (v1349 + v1462);
										v1449 = (v1350 + v1461);
										v1450 = (v1351 + (v1367 * v1461));
										v1451 = (v1352 + (v1368 * v1461));
										v1452 = (v1353 + (v1369 * v1461));
										v1453 = (v1354 + (v1461 * 0f));
									}
									if v1057 {
										v1030 = v1444;
										v1031 = v1445;
										v1032 = v1446;
										v1033 = v1447;
										v1034 = v1448;
										v1035 = v1449;
										v1036 = v1450;
										v1037 = v1451;
										v1038 = v1452;
										v1039 = v1453;
										break;
									}
									else {
										v1015 = v1061;
										v1016 = v1060;
										v1017 = v1059;
										v1018 = v1058;
										v1019 = v1055;
										v1020 = v1453;
										v1021 = v1452;
										v1022 = v1451;
										v1023 = v1450;
										v1024 = v1449;
										v1025 = v1448;
										v1026 = v1447;
										v1027 = v1446;
										v1028 = v1445;
										v1029 = v1444;
										continue;
									}
								}
								v998 = v1039;
								v999 = v1038;
								v1000 = v1037;
								v1001 = v1036;
								v1002 = v1035;
								v1003 = v1034;
								v1004 = v1033;
								v1005 = v1032;
								v1006 = v1031;
								v1007 = v1030;
							}
							let v1463 = max((1f - (sqrt(v897) / v862)), 0f);
							let v1464 = (1f - (v1463 * 2f));
							let v1465 = ((v1464 * ((v1464 * ((v1464 * ((v1464 * ((v1464 * ((v1464 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
							let v1466 = (((v1463 * v1463) * v1465) * (v850 * (1f - f32(((0u - v997) & 3u)))));
							let v1467 = ((v869 * v1466) + v1003);
							let v1468 = (v888 + (v898 * v1007));
							let v1469 = (v886 + (v898 * v1006));
							let v1470 = (v885 + (v898 * v1005));
							if v891 {
								let v1471 = (v898 * 2f);
								var v1472 = v887;
								loop {
									let v1473 = v1472;
									let v1474 = countTrailingZeros(v1473);
									let v1475 = v1474 * 2u;
									let v1476 = stack[v1475 * 4u + 1u];
									let v1477 = bitcast<f32>(v1476);
									let v1478 = stack[v1475 * 4u + 2u];
									let v1479 = bitcast<f32>(v1478);
									let v1480 = stack[v1475 * 4u + 3u];
									let v1481 = bitcast<f32>(v1480);
									let v1482 = stack[v1475 * 4u + 4u];
									let v1483 = (v1471 * (select(0f, v1004, (v1474 == v893)) + ((((v1007 * v1477) + (v1006 * v1479)) + (v1005 * v1481)) + (v1467 * max(bitcast<f32>(v1482), 0f)))));
									let v1484 = local0[v1474 + 3u];
									local0[v1474 + 3u] = bitcast<u32>((bitcast<f32>(v1484) + v1483));
									let v1485 = (1u << v1474);
									if (v1485 != v887) {
										var v1486 = (v1485 ^ v887);
										loop {
											let v1487 = v1486;
											let v1488 = countTrailingZeros(v1487);
											let v1489 = v1488 * 2u;
											let v1490 = stack[v1489 * 4u + 1u];
											let v1491 = stack[v1489 * 4u + 2u];
											let v1492 = stack[v1489 * 4u + 3u];
											let v1493 = local0[v1488 + 3u];
											local0[v1488 + 3u] = bitcast<u32>((bitcast<f32>(v1493) + (v1483 * max((-(((v1477 * bitcast<f32>(v1490)) + (v1479 * bitcast<f32>(v1491))) + (v1481 * bitcast<f32>(v1492)))), 0f))));
											let v1494 = ((v1487 + 4294967295u) & v1487);
											if (v1494 == 0u) {
												break;
											}
											else {
												v1486 = v1494;
												continue;
											}
										}
									}
									let v1495 = ((v1473 + 4294967295u) & v1473);
									if (v1495 == 0u) {
										break;
									}
									else {
										v1472 = v1495;
										continue;
									}
								}
							}
							let v1496 = (v1466 + v1002);
							let v1497 = (v889 + (v898 * v1001));
							let v1498 = (v884 + (v898 * v1000));
							let v1499 = (v883 + (v898 * v999));
							if v891 {
								let v1500 = (v898 * 2f);
								var v1501 = v887;
								loop {
									let v1502 = v1501;
									let v1503 = countTrailingZeros(v1502);
									let v1504 = v1503 * 2u;
									let v1505 = stack[v1504 * 4u + 1u];
									let v1506 = bitcast<f32>(v1505);
									let v1507 = stack[v1504 * 4u + 2u];
									let v1508 = bitcast<f32>(v1507);
									let v1509 = stack[v1504 * 4u + 3u];
									let v1510 = bitcast<f32>(v1509);
									let v1511 = stack[v1504 * 4u + 4u];
									let v1512 = (v1500 * (select(0f, v998, (v1503 == v893)) + ((((v1001 * v1506) + (v1000 * v1508)) + (v999 * v1510)) + (v1496 * max(bitcast<f32>(v1511), 0f)))));
									let v1513 = local1[v1503 + 3u];
									local1[v1503 + 3u] = bitcast<u32>((bitcast<f32>(v1513) + v1512));
									let v1514 = (1u << v1503);
									if (v1514 != v887) {
										var v1515 = (v1514 ^ v887);
										loop {
											let v1516 = v1515;
											let v1517 = countTrailingZeros(v1516);
											let v1518 = v1517 * 2u;
											let v1519 = stack[v1518 * 4u + 1u];
											let v1520 = stack[v1518 * 4u + 2u];
											let v1521 = stack[v1518 * 4u + 3u];
											let v1522 = local1[v1517 + 3u];
											local1[v1517 + 3u] = bitcast<u32>((bitcast<f32>(v1522) + (v1512 * max((-(((v1506 * bitcast<f32>(v1519)) + (v1508 * bitcast<f32>(v1520))) + (v1510 * bitcast<f32>(v1521)))), 0f))));
											let v1523 = ((v1516 + 4294967295u) & v1516);
											if (v1523 == 0u) {
												break;
											}
											else {
												v1515 = v1523;
												continue;
											}
										}
									}
									let v1524 = ((v1502 + 4294967295u) & v1502);
									if (v1524 == 0u) {
										break;
									}
									else {
										v1501 = v1524;
										continue;
									}
								}
							}
							v981 = v1468;
							v982 = v1497;
							v983 = v1469;
							v984 = v1470;
							v985 = v1498;
							v986 = v1499;
						}
						let v1525 = (v887 + 1u);
						if ((v1525 >> v580) != 0u) {
							v877 = v981;
							v878 = v982;
							v879 = v983;
							v880 = v984;
							v881 = v985;
							v882 = v986;
							break;
						}
						else {
							v870 = v986;
							v871 = v985;
							v872 = v984;
							v873 = v983;
							v874 = v1525;
							v875 = v981;
							v876 = v982;
							continue;
						}
					}
					local0[1u] = bitcast<u32>(v879);
					local0[2u] = bitcast<u32>(v880);
					local1[1u] = bitcast<u32>(v881);
					local1[2u] = bitcast<u32>(v882);
					v854 = v877;
					v855 = v878;
					v856 = v879;
					v857 = v880;
					v858 = v881;
					v859 = v882;
				}
				local0[0u] = bitcast<u32>(v854);
				local1[0u] = bitcast<u32>(v855);
				let v1526 = ((-v579) - (v570 * v854));
				let v1527 = ((-v578) - (v570 * v856));
				let v1528 = ((-v577) - (v570 * v857));
				let v1529 = (v576 + (v570 * v855));
				let v1530 = (v575 + (v570 * v858));
				let v1531 = (v574 + (v570 * v859));
				var v1532 = v1528;
				var v1533 = v1527;
				var v1534 = v1526;
				var v1535 = v1531;
				var v1536 = v1530;
				var v1537 = v1529;
				if v853 {
					var v1538 = 0u;
					var v1539 = v1528;
					var v1540 = v1527;
					var v1541 = v1526;
					var v1542 = v1531;
					var v1543 = v1530;
					var v1544 = v1529;
					var v1545 = f32();
					var v1546 = f32();
					var v1547 = f32();
					var v1548 = f32();
					var v1549 = f32();
					var v1550 = f32();
					loop {
						let v1551 = v1538;
						let v1552 = v1539;
						let v1553 = v1540;
						let v1554 = v1541;
						let v1555 = v1542;
						let v1556 = v1543;
						let v1557 = v1544;
						let v1558 = v1551 * 2u;
						let v1559 = stack[v1558 * 4u + 1u];
						let v1560 = bitcast<f32>(v1559);
						let v1561 = stack[v1558 * 4u + 2u];
						let v1562 = bitcast<f32>(v1561);
						let v1563 = stack[v1558 * 4u + 3u];
						let v1564 = bitcast<f32>(v1563);
						let v1565 = local0[v1551 + 3u];
						let v1566 = (v570 * bitcast<f32>(v1565));
						let v1567 = (v1554 + (v1560 * v1566));
						let v1568 = (v1553 + (v1562 * v1566));
						let v1569 = (v1552 + (v1564 * v1566));
						let v1570 = local1[v1551 + 3u];
						let v1571 = (v570 * bitcast<f32>(v1570));
						let v1572 = (v1557 - (v1560 * v1571));
						let v1573 = (v1556 - (v1562 * v1571));
						let v1574 = (v1555 - (v1564 * v1571));
						let v1575 = (v1551 + 1u);
						if (v1575 == v580) {
							v1545 = v1567;
							v1546 = v1568;
							v1547 = v1569;
							v1548 = v1572;
							v1549 = v1573;
							v1550 = v1574;
							break;
						}
						else {
							v1538 = v1575;
							v1539 = v1569;
							v1540 = v1568;
							v1541 = v1567;
							v1542 = v1574;
							v1543 = v1573;
							v1544 = v1572;
							continue;
						}
					}
					v1532 = v1547;
					v1533 = v1546;
					v1534 = v1545;
					v1535 = v1550;
					v1536 = v1549;
					v1537 = v1548;
				}
				let v1576 = (v48 * 2f);
				let v1577 = ((v1576 * v1537) + v1534);
				let v1578 = ((v1576 * v1536) + v1533);
				let v1579 = ((v1576 * v1535) + v1532);
				var v1580 = f32();
				var v1581 = true;
				if (!(v283 > 0f)) {
					let v1582 = (1f / v571);
					let v1583 = bitcast<f32>(signature_[1u].z);
					let v1584 = bitcast<f32>(signature_[1u].w);
					let v1585 = bitcast<f32>(signature_[2u].x);
					let v1586 = (((v288 - (sqrt((((v1577 * v1577) + (v1578 * v1578)) + (v1579 * v1579))) * 2f)) - ((v1582 * (bitcast<f32>(signature_[17u].w) * 2f)) / v37)) - (max((v288 - (v1582 * ((v37 * 12f) * sqrt((((v1583 * v1583) + (v1584 * v1584)) + (v1585 * v1585)))))), 0f) * 0.11f));
					v1580 = ((min(max((2f - (sqrt((((v1537 * v1537) + (v1536 * v1536)) + (v1535 * v1535))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1586, 0f));
					v1581 = false;
				}
				var v1587 = v1580;
				if v1581 {
					v1587 = (min((0.4f / (sqrt((((v1537 * v1537) + (v1536 * v1536)) + (v1535 * v1535))) + 1e-06f)), 1f) * (-v283));
				}
				let v1588 = (v1587 * 2f);
				let v1589 = (v572 * (v1534 + (v1537 * v1588)));
				let v1590 = (v572 * (v1533 + (v1536 * v1588)));
				let v1591 = (v572 * (v1532 + (v1535 * v1588)));
				var v1592 = v1591;
				var v1593 = v1590;
				var v1594 = v1589;
				var v1595 = 0u;
				if v853 {
					let v1596 = max(v1587, 0f);
					let v1597 = (abs(v48) + 1e-12f);
					let v1598 = max(v288, 0f);
					let v1599 = (v570 * 2f);
					let v1600 = (v1598 + 1e-12f);
					let v1601 = (v1598 * v572);
					let v1602 = signature_[12u].z;
					let v1603 = signature_[14u].z;
					let v1604 = (signature_[14u].x != 0u);
					let v1605 = (0.5f / v36);
					let v1606 = (signature_[12u].w == 0u);
					let v1607 = (0.32f / v1605);
					let v1608 = (v1605 * 0.5f);
					let v1609 = bitcast<f32>(signature_[5u].y);
					let v1610 = bitcast<f32>(signature_[5u].z);
					let v1611 = bitcast<f32>(signature_[5u].w);
					let v1612 = (v384 + bitcast<f32>(signature_[1u].y));
					let v1613 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v1609 * v1612));
					let v1614 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v1610 * v1612));
					let v1615 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v1611 * v1612));
					let v1616 = bitcast<f32>(signature_[6u].x);
					let v1617 = bitcast<f32>(signature_[6u].y);
					let v1618 = bitcast<f32>(signature_[6u].z);
					let v1619 = (v1609 + ((v1617 * v1615) - (v1614 * v1618)));
					let v1620 = (v1610 + ((v1613 * v1618) - (v1616 * v1615)));
					let v1621 = (v1611 + ((v1616 * v1614) - (v1617 * v1613)));
					let v1622 = (v569 / v36);
					let v1623 = signature_[13u].z;
					var v1624 = 0u;
					var v1625 = v1591;
					var v1626 = v1590;
					var v1627 = v1589;
					var v1628 = u32();
					var v1629 = f32();
					var v1630 = f32();
					var v1631 = f32();
					loop {
						let v1632 = v1624;
						let v1633 = v1625;
						let v1634 = v1626;
						let v1635 = v1627;
						let v1636 = v1632 * 2u;
						let v1637 = stack[v1636 * 4u + 1u];
						let v1638 = bitcast<f32>(v1637);
						let v1639 = stack[v1636 * 4u + 2u];
						let v1640 = bitcast<f32>(v1639);
						let v1641 = stack[v1636 * 4u + 3u];
						let v1642 = bitcast<f32>(v1641);
						let v1643 = stack[v1636 * 4u + 4u];
						let v1644 = bitcast<f32>(v1643);
						let v1645 = stack[v1636 * 4u + 5u];
						let v1646 = bitcast<f32>(v1645);
						let v1647 = stack[v1636 * 4u + 6u];
						let v1648 = min(max(((1.25f - ((v1644 * 0.5f) / v36)) * 1.3333334f), 0f), 1f);
						let v1649 = ((v1596 * ((((v1577 * v1638) + (v1578 * v1640)) + (v1579 * v1642)) * (v572 * (v1648 * ((v1646 * 0.6666666f) * v1648))))) / v1597);
						let v1650 = (v1635 + (v1638 * v1649));
						let v1651 = (v1634 + (v1640 * v1649));
						let v1652 = (v1633 + (v1642 * v1649));
						let v1653 = ((((v1537 * v1638) + (v1536 * v1640)) + (v1535 * v1642)) * ((v1588 * v1646) * v1648));
						let v1654 = local0[v1632 + 3u];
						let v1655 = ((v572 * ((v570 * bitcast<f32>(v1654)) + v1653)) + v1649);
						if ((v1647 != 4294967295u) & (materials_[v56 + 4u].x == 0u)) {
							let v1656 = local1[v1632 + 3u];
							let v1657 = ((v1653 / v1600) + (v1599 * bitcast<f32>(v1656)));
							let v1658 = (v1601 * bitcast<f32>(materials_[v56 + 1u].x));
							let v1659 = (v1648 > 0.5f);
							let v1660 = v1602 + v1647 * 25u;
							let v1661 = colliders_[v1660 + 22u];
							let v1662 = bitcast<f32>(v1661.z);
							if (!(v1662 == 0f)) {
								let v1663 = (-v1657);
								let v1664 = (v1638 * v1663);
								let v1665 = (v1640 * v1663);
								let v1666 = (v1642 * v1663);
								let v1667 = colliders_[v1660 + 19u];
								let v1668 = colliders_[v1660 + 20u];
								let v1669 = (v44 - bitcast<f32>(v1667.w));
								let v1670 = (v45 - bitcast<f32>(v1668.x));
								let v1671 = (v46 - bitcast<f32>(v1668.y));
								let v1672 = (1f / v1662);
								let v1673 = (v1672 * ((v1666 * v1670) - (v1665 * v1671)));
								let v1674 = (v1672 * ((v1664 * v1671) - (v1666 * v1669)));
								let v1675 = (v1672 * ((v1665 * v1669) - (v1664 * v1670)));
								let v1676 = v1603 * 2u + v1647 * 31u;
								let v1677 = wide_from_float(min(max((v1664 * 16777216f), (-1e+15f)), 1e+15f));
								let v1678 = u32(atomicAdd(&impulse_sums_[v1676 * 2u + 16u], i32(v1677.x)));
								let v1679 = (u32((v1678 > (v1677.x ^ 4294967295u))) + vec2u(v1677.y >> 0u, 0u).x);
								if (v1679 != 0u) {
									atomicAdd(&impulse_sums_[v1676 * 2u + 17u], i32(v1679));
								}
								let v1680 = wide_from_float(min(max((v1665 * 16777216f), (-1e+15f)), 1e+15f));
								let v1681 = u32(atomicAdd(&impulse_sums_[v1676 * 2u + 18u], i32(v1680.x)));
								let v1682 = (u32((v1681 > (v1680.x ^ 4294967295u))) + vec2u(v1680.y >> 0u, 0u).x);
								if (v1682 != 0u) {
									atomicAdd(&impulse_sums_[v1676 * 2u + 19u], i32(v1682));
								}
								let v1683 = wide_from_float(min(max((v1666 * 16777216f), (-1e+15f)), 1e+15f));
								let v1684 = u32(atomicAdd(&impulse_sums_[v1676 * 2u + 20u], i32(v1683.x)));
								let v1685 = (u32((v1684 > (v1683.x ^ 4294967295u))) + vec2u(v1683.y >> 0u, 0u).x);
								if (v1685 != 0u) {
									atomicAdd(&impulse_sums_[v1676 * 2u + 21u], i32(v1685));
								}
								let v1686 = wide_from_float(min(max((v1673 * 16777216f), (-1e+15f)), 1e+15f));
								let v1687 = u32(atomicAdd(&impulse_sums_[v1676 * 2u + 22u], i32(v1686.x)));
								let v1688 = (u32((v1687 > (v1686.x ^ 4294967295u))) + vec2u(v1686.y >> 0u, 0u).x);
								if (v1688 != 0u) {
									atomicAdd(&impulse_sums_[v1676 * 2u + 23u], i32(v1688));
								}
								let v1689 = wide_from_float(min(max((v1674 * 16777216f), (-1e+15f)), 1e+15f));
								let v1690 = u32(atomicAdd(&impulse_sums_[v1676 * 2u + 24u], i32(v1689.x)));
								let v1691 = (u32((v1690 > (v1689.x ^ 4294967295u))) + vec2u(v1689.y >> 0u, 0u).x);
								if (v1691 != 0u) {
									atomicAdd(&impulse_sums_[v1676 * 2u + 25u], i32(v1691));
								}
								let v1692 = wide_from_float(min(max((v1675 * 16777216f), (-1e+15f)), 1e+15f));
								let v1693 = u32(atomicAdd(&impulse_sums_[v1676 * 2u + 26u], i32(v1692.x)));
								let v1694 = (u32((v1693 > (v1692.x ^ 4294967295u))) + vec2u(v1692.y >> 0u, 0u).x);
								if (v1694 != 0u) {
									atomicAdd(&impulse_sums_[v1676 * 2u + 27u], i32(v1694));
								}
								let v1695 = wide_from_float(min(max((v1657 * 16777216f), (-1e+15f)), 1e+15f));
								let v1696 = u32(atomicAdd(&impulse_sums_[v1676 * 2u + 28u], i32(v1695.x)));
								let v1697 = (u32((v1696 > (v1695.x ^ 4294967295u))) + vec2u(v1695.y >> 0u, 0u).x);
								if (v1697 != 0u) {
									atomicAdd(&impulse_sums_[v1676 * 2u + 29u], i32(v1697));
								}
								let v1698 = wide_from_float(min(max(((v1657 * v1658) * 16777216f), (-1e+15f)), 1e+15f));
								let v1699 = u32(atomicAdd(&impulse_sums_[v1676 * 2u + 30u], i32(v1698.x)));
								let v1700 = (u32((v1699 > (v1698.x ^ 4294967295u))) + vec2u(v1698.y >> 0u, 0u).x);
								if (v1700 != 0u) {
									atomicAdd(&impulse_sums_[v1676 * 2u + 31u], i32(v1700));
								}
								if v1659 {
									atomicMax(&impulse_sums_[v1676 * 2u + 54u], i32(bitcast<u32>((1f / max(v1658, 1e-20f)))));
								}
							}
						}
						var v1701 = true;
						if (materials_[v56 + 4u].x != 0u) {
							let v1702 = (v1655 * bitcast<f32>(materials_[v56 + 1u].x));
							let v1703 = (v1638 * v1702);
							let v1704 = (v1640 * v1702);
							let v1705 = (v1642 * v1702);
							if (v1647 != 4294967295u) {
								let v1706 = v1602 + v1647 * 25u;
								let v1707 = colliders_[v1706 + 22u];
								let v1708 = bitcast<f32>(v1707.z);
								if (!(v1708 == 0f)) {
									if (!(((v1705 * v1705) + ((v1703 * v1703) + (v1704 * v1704))) == 0f)) {
										let v1709 = colliders_[v1706 + 19u];
										let v1710 = colliders_[v1706 + 20u];
										let v1711 = (v44 - bitcast<f32>(v1709.w));
										let v1712 = (v45 - bitcast<f32>(v1710.x));
										let v1713 = (v46 - bitcast<f32>(v1710.y));
										let v1714 = (1f / v1708);
										let v1715 = (v1714 * ((v1704 * v1713) - (v1705 * v1712)));
										let v1716 = (v1714 * ((v1705 * v1711) - (v1703 * v1713)));
										let v1717 = (v1714 * ((v1703 * v1712) - (v1704 * v1711)));
										let v1718 = v1603 * 2u + v1647 * 31u;
										let v1719 = wide_from_float(min(max((v1703 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1720 = u32(atomicAdd(&impulse_sums_[v1718 * 2u], i32(v1719.x)));
										let v1721 = (u32((v1720 > (v1719.x ^ 4294967295u))) + vec2u(v1719.y >> 0u, 0u).x);
										if (v1721 != 0u) {
											atomicAdd(&impulse_sums_[v1718 * 2u + 1u], i32(v1721));
										}
										let v1722 = wide_from_float(min(max((v1704 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1723 = u32(atomicAdd(&impulse_sums_[v1718 * 2u + 2u], i32(v1722.x)));
										let v1724 = (u32((v1723 > (v1722.x ^ 4294967295u))) + vec2u(v1722.y >> 0u, 0u).x);
										if (v1724 != 0u) {
											atomicAdd(&impulse_sums_[v1718 * 2u + 3u], i32(v1724));
										}
										let v1725 = wide_from_float(min(max((v1705 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1726 = u32(atomicAdd(&impulse_sums_[v1718 * 2u + 4u], i32(v1725.x)));
										let v1727 = (u32((v1726 > (v1725.x ^ 4294967295u))) + vec2u(v1725.y >> 0u, 0u).x);
										if (v1727 != 0u) {
											atomicAdd(&impulse_sums_[v1718 * 2u + 5u], i32(v1727));
										}
										let v1728 = wide_from_float(min(max((v1715 * 16777216f), (-1e+15f)), 1e+15f));
										let v1729 = u32(atomicAdd(&impulse_sums_[v1718 * 2u + 6u], i32(v1728.x)));
										let v1730 = (u32((v1729 > (v1728.x ^ 4294967295u))) + vec2u(v1728.y >> 0u, 0u).x);
										if (v1730 != 0u) {
											atomicAdd(&impulse_sums_[v1718 * 2u + 7u], i32(v1730));
										}
										let v1731 = wide_from_float(min(max((v1716 * 16777216f), (-1e+15f)), 1e+15f));
										let v1732 = u32(atomicAdd(&impulse_sums_[v1718 * 2u + 8u], i32(v1731.x)));
										let v1733 = (u32((v1732 > (v1731.x ^ 4294967295u))) + vec2u(v1731.y >> 0u, 0u).x);
										if (v1733 != 0u) {
											atomicAdd(&impulse_sums_[v1718 * 2u + 9u], i32(v1733));
										}
										let v1734 = wide_from_float(min(max((v1717 * 16777216f), (-1e+15f)), 1e+15f));
										let v1735 = u32(atomicAdd(&impulse_sums_[v1718 * 2u + 10u], i32(v1734.x)));
										let v1736 = (u32((v1735 > (v1734.x ^ 4294967295u))) + vec2u(v1734.y >> 0u, 0u).x);
										if (v1736 != 0u) {
											atomicAdd(&impulse_sums_[v1718 * 2u + 11u], i32(v1736));
										}
									}
								}
							}
							v1701 = false;
						}
						var v1737 = v1652;
						var v1738 = v1651;
						var v1739 = v1650;
						if v1701 {
							let v1740 = stack[0u];
							if (v1604 & (v1740 > 1u)) {
								let v1741 = (max(v1655, 0f) * bitcast<f32>(materials_[v56 + 1u].x));
								let v1742 = (v1647 == 4294967295u);
								let v1743 = (!v1742);
								let v1744 = v1602 + v1647 * 25u;
								let v1745 = select(v1606, true, v1742);
								let v1746 = (!v1745);
								let v1747 = v1603 * 2u + v1647 * 31u;
								var v1748 = 0u;
								loop {
									let v1749 = v1748;
									let v1750 = v1749 * 2u;
									let v1751 = stack[v1750 * 4u + 1u];
									let v1752 = bitcast<f32>(v1751);
									let v1753 = stack[v1750 * 4u + 2u];
									let v1754 = bitcast<f32>(v1753);
									let v1755 = stack[v1750 * 4u + 3u];
									let v1756 = bitcast<f32>(v1755);
									let v1757 = stack[v1750 * 4u + 4u];
									let v1758 = bitcast<f32>(v1757);
									let v1759 = stack[v1750 * 4u + 5u];
									let v1760 = bitcast<f32>(v1759);
									let v1761 = stack[v1750 * 4u + 6u];
									if (v1761 != 4294967295u) {
										let v1762 = v1602 + v1761 * 25u;
										let v1763 = colliders_[v1762 + 22u];
										if (v1763.w != 4294967295u) {
											var v1764 = v1745;
											if v1746 {
												let v1765 = colliders_[v1744 + 22u];
												var v1766 = true;
												if (v1765.w != 4294967295u) {
													var v1767 = false;
													if (v1765.w != v1763.w) {
														let v1768 = colliders_[v1744 + 22u];
														let v1769 = colliders_[v1762 + 22u];
														v1767 = (!(bitcast<f32>(v1768.z) <= bitcast<f32>(v1769.z)));
													}
													v1766 = v1767;
												}
												v1764 = v1766;
											}
											if v1764 {
												let v1770 = (((v1638 * v1752) + (v1640 * v1754)) + (v1642 * v1756));
												let v1771 = colliders_[v1762 + 23u];
												let v1772 = bitcast<f32>(v1771.z);
												let v1773 = bitcast<f32>(v1771.w);
												let v1774 = colliders_[v1762 + 24u];
												let v1775 = bitcast<f32>(v1774.x);
												let v1776 = colliders_[v1762 + 19u];
												let v1777 = colliders_[v1762 + 20u];
												let v1778 = colliders_[v1762 + 17u];
												let v1779 = colliders_[v1762 + 18u];
												let v1780 = (bitcast<f32>(v1776.w) + (((v1772 * bitcast<f32>(v1778.z)) + (v1773 * bitcast<f32>(v1779.y))) + (v1775 * bitcast<f32>(v1776.x))));
												let v1781 = (bitcast<f32>(v1777.x) + (((v1772 * bitcast<f32>(v1778.w)) + (v1773 * bitcast<f32>(v1779.z))) + (v1775 * bitcast<f32>(v1776.y))));
												let v1782 = (bitcast<f32>(v1777.y) + (((v1772 * bitcast<f32>(v1779.x)) + (v1773 * bitcast<f32>(v1779.w))) + (v1775 * bitcast<f32>(v1776.z))));
												let v1783 = (v1607 + v1758);
												let v1784 = ((v44 - (v1752 * v1783)) - v1780);
												let v1785 = ((v45 - (v1754 * v1783)) - v1781);
												let v1786 = ((v46 - (v1756 * v1783)) - v1782);
												let v1787 = (min(max(((1.25f - ((v1758 * 0.5f) / v36)) * 1.3333334f), 0f), 1f) * (v1760 * (v1608 * ((((v1752 - (v1638 * v1770)) * v1784) + ((v1754 - (v1640 * v1770)) * v1785)) + ((v1756 - (v1642 * v1770)) * v1786)))));
												let v1788 = (min(max(((1.2f - (v1605 * (v1644 - (v1758 * v1770)))) * 2.4999998f), 0f), 1f) * v1787);
												if (!(v1788 == 0f)) {
													let v1789 = (v1648 * (v1646 * v1788));
													let v1790 = v1603 * 2u + v1761 * 31u;
													let v1791 = wide_from_float(min(max(((v1638 * v1789) * 16777216f), (-1e+15f)), 1e+15f));
													let v1792 = u32(atomicAdd(&impulse_sums_[v1790 * 2u + 44u], i32(v1791.x)));
													let v1793 = (u32((v1792 > (v1791.x ^ 4294967295u))) + vec2u(v1791.y >> 0u, 0u).x);
													if (v1793 != 0u) {
														atomicAdd(&impulse_sums_[v1790 * 2u + 45u], i32(v1793));
													}
													let v1794 = wide_from_float(min(max(((v1640 * v1789) * 16777216f), (-1e+15f)), 1e+15f));
													let v1795 = u32(atomicAdd(&impulse_sums_[v1790 * 2u + 46u], i32(v1794.x)));
													let v1796 = (u32((v1795 > (v1794.x ^ 4294967295u))) + vec2u(v1794.y >> 0u, 0u).x);
													if (v1796 != 0u) {
														atomicAdd(&impulse_sums_[v1790 * 2u + 47u], i32(v1796));
													}
													let v1797 = wide_from_float(min(max(((v1642 * v1789) * 16777216f), (-1e+15f)), 1e+15f));
													let v1798 = u32(atomicAdd(&impulse_sums_[v1790 * 2u + 48u], i32(v1797.x)));
													let v1799 = (u32((v1798 > (v1797.x ^ 4294967295u))) + vec2u(v1797.y >> 0u, 0u).x);
													if (v1799 != 0u) {
														atomicAdd(&impulse_sums_[v1790 * 2u + 49u], i32(v1799));
													}
													let v1800 = wide_from_float(min(max((v1789 * 16777216f), (-1e+15f)), 1e+15f));
													let v1801 = u32(atomicAdd(&impulse_sums_[v1790 * 2u + 50u], i32(v1800.x)));
													let v1802 = (u32((v1801 > (v1800.x ^ 4294967295u))) + vec2u(v1800.y >> 0u, 0u).x);
													if (v1802 != 0u) {
														atomicAdd(&impulse_sums_[v1790 * 2u + 51u], i32(v1802));
													}
													let v1803 = (v1780 + (v1784 * 0.6666667f));
													let v1804 = (v1781 + (v1785 * 0.6666667f));
													let v1805 = (v1782 + (v1786 * 0.6666667f));
													let v1806 = (v1741 * v1788);
													let v1807 = (v1638 * v1806);
													let v1808 = (v1640 * v1806);
													let v1809 = (v1642 * v1806);
													let v1810 = colliders_[v1762 + 19u];
													let v1811 = colliders_[v1762 + 20u];
													let v1812 = (v1803 - bitcast<f32>(v1810.w));
													let v1813 = (v1804 - bitcast<f32>(v1811.x));
													let v1814 = (v1805 - bitcast<f32>(v1811.y));
													let v1815 = colliders_[v1762 + 22u];
													let v1816 = (1f / bitcast<f32>(v1815.z));
													let v1817 = (v1816 * ((v1809 * v1813) - (v1808 * v1814)));
													let v1818 = (v1816 * ((v1807 * v1814) - (v1809 * v1812)));
													let v1819 = (((v1808 * v1812) - (v1807 * v1813)) * v1816);
													let v1820 = wide_from_float(min(max((v1807 * 16777216f), (-1e+15f)), 1e+15f));
													let v1821 = u32(atomicAdd(&impulse_sums_[v1790 * 2u + 32u], i32(v1820.x)));
													let v1822 = (u32((v1821 > (v1820.x ^ 4294967295u))) + vec2u(v1820.y >> 0u, 0u).x);
													if (v1822 != 0u) {
														atomicAdd(&impulse_sums_[v1790 * 2u + 33u], i32(v1822));
													}
													let v1823 = wide_from_float(min(max((v1808 * 16777216f), (-1e+15f)), 1e+15f));
													let v1824 = u32(atomicAdd(&impulse_sums_[v1790 * 2u + 34u], i32(v1823.x)));
													let v1825 = (u32((v1824 > (v1823.x ^ 4294967295u))) + vec2u(v1823.y >> 0u, 0u).x);
													if (v1825 != 0u) {
														atomicAdd(&impulse_sums_[v1790 * 2u + 35u], i32(v1825));
													}
													let v1826 = wide_from_float(min(max((v1809 * 16777216f), (-1e+15f)), 1e+15f));
													let v1827 = u32(atomicAdd(&impulse_sums_[v1790 * 2u + 36u], i32(v1826.x)));
													let v1828 = (u32((v1827 > (v1826.x ^ 4294967295u))) + vec2u(v1826.y >> 0u, 0u).x);
													if (v1828 != 0u) {
														atomicAdd(&impulse_sums_[v1790 * 2u + 37u], i32(v1828));
													}
													let v1829 = wide_from_float(min(max((v1817 * 16777216f), (-1e+15f)), 1e+15f));
													let v1830 = u32(atomicAdd(&impulse_sums_[v1790 * 2u + 38u], i32(v1829.x)));
													let v1831 = (u32((v1830 > (v1829.x ^ 4294967295u))) + vec2u(v1829.y >> 0u, 0u).x);
													if (v1831 != 0u) {
														atomicAdd(&impulse_sums_[v1790 * 2u + 39u], i32(v1831));
													}
													let v1832 = wide_from_float(min(max((v1818 * 16777216f), (-1e+15f)), 1e+15f));
													let v1833 = u32(atomicAdd(&impulse_sums_[v1790 * 2u + 40u], i32(v1832.x)));
													let v1834 = (u32((v1833 > (v1832.x ^ 4294967295u))) + vec2u(v1832.y >> 0u, 0u).x);
													if (v1834 != 0u) {
														atomicAdd(&impulse_sums_[v1790 * 2u + 41u], i32(v1834));
													}
													let v1835 = wide_from_float(min(max((v1819 * 16777216f), (-1e+15f)), 1e+15f));
													let v1836 = u32(atomicAdd(&impulse_sums_[v1790 * 2u + 42u], i32(v1835.x)));
													let v1837 = (u32((v1836 > (v1835.x ^ 4294967295u))) + vec2u(v1835.y >> 0u, 0u).x);
													if (v1837 != 0u) {
														atomicAdd(&impulse_sums_[v1790 * 2u + 43u], i32(v1837));
													}
													let v1838 = u32(atomicLoad(&impulse_sums_[v1790 * 2u + 55u]));
													let v1839 = (1f - bitcast<f32>(v1838));
													let v1840 = (v1807 * v1839);
													let v1841 = (v1808 * v1839);
													let v1842 = (v1809 * v1839);
													if v1743 {
														let v1843 = colliders_[v1744 + 22u];
														let v1844 = bitcast<f32>(v1843.z);
														if (!(v1844 == 0f)) {
															if (!(((v1842 * v1842) + ((v1840 * v1840) + (v1841 * v1841))) == 0f)) {
																let v1845 = colliders_[v1744 + 19u];
																let v1846 = colliders_[v1744 + 20u];
																let v1847 = (v1803 - bitcast<f32>(v1845.w));
																let v1848 = (v1804 - bitcast<f32>(v1846.x));
																let v1849 = (v1805 - bitcast<f32>(v1846.y));
																let v1850 = (1f / v1844);
																let v1851 = (v1850 * ((v1841 * v1849) - (v1842 * v1848)));
																let v1852 = (v1850 * ((v1842 * v1847) - (v1840 * v1849)));
																let v1853 = (v1850 * ((v1840 * v1848) - (v1841 * v1847)));
																let v1854 = wide_from_float(min(max((v1840 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v1855 = u32(atomicAdd(&impulse_sums_[v1747 * 2u], i32(v1854.x)));
																let v1856 = (u32((v1855 > (v1854.x ^ 4294967295u))) + vec2u(v1854.y >> 0u, 0u).x);
																if (v1856 != 0u) {
																	atomicAdd(&impulse_sums_[v1747 * 2u + 1u], i32(v1856));
																}
																let v1857 = wide_from_float(min(max((v1841 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v1858 = u32(atomicAdd(&impulse_sums_[v1747 * 2u + 2u], i32(v1857.x)));
																let v1859 = (u32((v1858 > (v1857.x ^ 4294967295u))) + vec2u(v1857.y >> 0u, 0u).x);
																if (v1859 != 0u) {
																	atomicAdd(&impulse_sums_[v1747 * 2u + 3u], i32(v1859));
																}
																let v1860 = wide_from_float(min(max((v1842 * (-16777216f)), (-1e+15f)), 1e+15f));
																let v1861 = u32(atomicAdd(&impulse_sums_[v1747 * 2u + 4u], i32(v1860.x)));
																let v1862 = (u32((v1861 > (v1860.x ^ 4294967295u))) + vec2u(v1860.y >> 0u, 0u).x);
																if (v1862 != 0u) {
																	atomicAdd(&impulse_sums_[v1747 * 2u + 5u], i32(v1862));
																}
																let v1863 = wide_from_float(min(max((v1851 * 16777216f), (-1e+15f)), 1e+15f));
																let v1864 = u32(atomicAdd(&impulse_sums_[v1747 * 2u + 6u], i32(v1863.x)));
																let v1865 = (u32((v1864 > (v1863.x ^ 4294967295u))) + vec2u(v1863.y >> 0u, 0u).x);
																if (v1865 != 0u) {
																	atomicAdd(&impulse_sums_[v1747 * 2u + 7u], i32(v1865));
																}
																let v1866 = wide_from_float(min(max((v1852 * 16777216f), (-1e+15f)), 1e+15f));
																let v1867 = u32(atomicAdd(&impulse_sums_[v1747 * 2u + 8u], i32(v1866.x)));
																let v1868 = (u32((v1867 > (v1866.x ^ 4294967295u))) + vec2u(v1866.y >> 0u, 0u).x);
																if (v1868 != 0u) {
																	atomicAdd(&impulse_sums_[v1747 * 2u + 9u], i32(v1868));
																}
																let v1869 = wide_from_float(min(max((v1853 * 16777216f), (-1e+15f)), 1e+15f));
																let v1870 = u32(atomicAdd(&impulse_sums_[v1747 * 2u + 10u], i32(v1869.x)));
																let v1871 = (u32((v1870 > (v1869.x ^ 4294967295u))) + vec2u(v1869.y >> 0u, 0u).x);
																if (v1871 != 0u) {
																	atomicAdd(&impulse_sums_[v1747 * 2u + 11u], i32(v1871));
																}
															}
														}
													}
												}
											}
										}
									}
									let v1872 = (v1749 + 1u);
									let v1873 = stack[0u];
									if (v1872 >= v1873) {
										break;
									}
									else {
										v1748 = v1872;
										continue;
									}
								}
							}
							let v1874 = (v1647 != 4294967295u);
							var v1875 = v1619;
							var v1876 = v1620;
							var v1877 = v1621;
							if v1874 {
								let v1878 = v1602 + v1647 * 25u;
								let v1879 = colliders_[v1878 + 20u];
								let v1880 = colliders_[v1878 + 21u];
								let v1881 = bitcast<f32>(v1880.y);
								let v1882 = bitcast<f32>(v1880.z);
								let v1883 = bitcast<f32>(v1880.w);
								let v1884 = colliders_[v1878 + 19u];
								let v1885 = (v44 - bitcast<f32>(v1884.w));
								let v1886 = (v45 - bitcast<f32>(v1879.x));
								let v1887 = (v46 - bitcast<f32>(v1879.y));
								v1875 = (bitcast<f32>(v1879.z) + ((v1882 * v1887) - (v1883 * v1886)));
								v1876 = (bitcast<f32>(v1879.w) + ((v1883 * v1885) - (v1881 * v1887)));
								v1877 = (bitcast<f32>(v1880.x) + ((v1881 * v1886) - (v1882 * v1885)));
							}
							let v1888 = (v52 - v1875);
							let v1889 = (v53 - v1876);
							let v1890 = (v54 - v1877);
							var v1891 = (-1f);
							if v1874 {
								let v1892 = v1602 + v1647 * 25u;
								let v1893 = colliders_[v1892 + 22u];
								v1891 = bitcast<f32>(v1893.x);
							}
							let v1894 = (((v1638 * v1888) + (v1640 * v1889)) + (v1642 * v1890));
							var v1895 = f32();
							var v1896 = f32();
							var v1897 = f32();
							var v1898 = true;
							if (!(v1891 < 0f)) {
								let v1899 = ((v1888 - (v1638 * v1894)) * 0.3f);
								let v1900 = ((v1889 - (v1640 * v1894)) * 0.3f);
								let v1901 = ((v1890 - (v1642 * v1894)) * 0.3f);
								let v1902 = (max(v1655, 0f) * v1891);
								let v1903 = ((v1901 * v1901) + ((v1899 * v1899) + (v1900 * v1900)));
								var v1904 = v1901;
								var v1905 = v1900;
								var v1906 = v1899;
								if (v1903 > (v1902 * v1902)) {
									let v1907 = (v1902 * inverseSqrt(v1903));
									v1904 = (v1901 * v1907);
									v1905 = (v1900 * v1907);
									v1906 = (v1899 * v1907);
								}
								v1895 = v1904;
								v1896 = v1905;
								v1897 = v1906;
								v1898 = false;
							}
							var v1908 = v1897;
							var v1909 = v1896;
							var v1910 = v1895;
							if v1898 {
								let v1911 = min(((v384 * ((v1646 * v1648) * (v1622 + (sqrt((((v1888 * v1888) + (v1889 * v1889)) + (v1890 * v1890))) * 0.003f)))) / v37), 0.3f);
								v1908 = (v1888 * v1911);
								v1909 = (v1889 * v1911);
								v1910 = (v1890 * v1911);
							}
							var v1912 = 0f;
							if v1874 {
								let v1913 = v1602 + v1647 * 25u;
								let v1914 = colliders_[v1913 + 22u];
								v1912 = select(v1648, 0f, (v1914.w == 4294967295u));
							}
							let v1915 = (v1894 * (v1912 * (-0.02f)));
							let v1916 = ((v1638 * v1915) - v1908);
							let v1917 = ((v1640 * v1915) - v1909);
							let v1918 = ((v1642 * v1915) - v1910);
							let v1919 = (v1650 + v1916);
							let v1920 = (v1651 + v1917);
							let v1921 = (v1652 + v1918);
							let v1922 = bitcast<f32>(materials_[v56 + 1u].x);
							let v1923 = (v1922 * ((v1638 * v1655) + v1916));
							let v1924 = (v1922 * ((v1640 * v1655) + v1917));
							let v1925 = (v1922 * ((v1642 * v1655) + v1918));
							if v1874 {
								let v1926 = v1602 + v1647 * 25u;
								let v1927 = colliders_[v1926 + 22u];
								let v1928 = bitcast<f32>(v1927.z);
								if (!(v1928 == 0f)) {
									if (!(((v1925 * v1925) + ((v1923 * v1923) + (v1924 * v1924))) == 0f)) {
										let v1929 = colliders_[v1926 + 19u];
										let v1930 = colliders_[v1926 + 20u];
										let v1931 = (v44 - bitcast<f32>(v1929.w));
										let v1932 = (v45 - bitcast<f32>(v1930.x));
										let v1933 = (v46 - bitcast<f32>(v1930.y));
										let v1934 = (1f / v1928);
										let v1935 = (v1934 * ((v1924 * v1933) - (v1925 * v1932)));
										let v1936 = (v1934 * ((v1925 * v1931) - (v1923 * v1933)));
										let v1937 = (v1934 * ((v1923 * v1932) - (v1924 * v1931)));
										let v1938 = v1603 * 2u + v1647 * 31u;
										let v1939 = wide_from_float(min(max((v1923 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1940 = u32(atomicAdd(&impulse_sums_[v1938 * 2u], i32(v1939.x)));
										let v1941 = (u32((v1940 > (v1939.x ^ 4294967295u))) + vec2u(v1939.y >> 0u, 0u).x);
										if (v1941 != 0u) {
											atomicAdd(&impulse_sums_[v1938 * 2u + 1u], i32(v1941));
										}
										let v1942 = wide_from_float(min(max((v1924 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1943 = u32(atomicAdd(&impulse_sums_[v1938 * 2u + 2u], i32(v1942.x)));
										let v1944 = (u32((v1943 > (v1942.x ^ 4294967295u))) + vec2u(v1942.y >> 0u, 0u).x);
										if (v1944 != 0u) {
											atomicAdd(&impulse_sums_[v1938 * 2u + 3u], i32(v1944));
										}
										let v1945 = wide_from_float(min(max((v1925 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v1946 = u32(atomicAdd(&impulse_sums_[v1938 * 2u + 4u], i32(v1945.x)));
										let v1947 = (u32((v1946 > (v1945.x ^ 4294967295u))) + vec2u(v1945.y >> 0u, 0u).x);
										if (v1947 != 0u) {
											atomicAdd(&impulse_sums_[v1938 * 2u + 5u], i32(v1947));
										}
										let v1948 = wide_from_float(min(max((v1935 * 16777216f), (-1e+15f)), 1e+15f));
										let v1949 = u32(atomicAdd(&impulse_sums_[v1938 * 2u + 6u], i32(v1948.x)));
										let v1950 = (u32((v1949 > (v1948.x ^ 4294967295u))) + vec2u(v1948.y >> 0u, 0u).x);
										if (v1950 != 0u) {
											atomicAdd(&impulse_sums_[v1938 * 2u + 7u], i32(v1950));
										}
										let v1951 = wide_from_float(min(max((v1936 * 16777216f), (-1e+15f)), 1e+15f));
										let v1952 = u32(atomicAdd(&impulse_sums_[v1938 * 2u + 8u], i32(v1951.x)));
										let v1953 = (u32((v1952 > (v1951.x ^ 4294967295u))) + vec2u(v1951.y >> 0u, 0u).x);
										if (v1953 != 0u) {
											atomicAdd(&impulse_sums_[v1938 * 2u + 9u], i32(v1953));
										}
										let v1954 = wide_from_float(min(max((v1937 * 16777216f), (-1e+15f)), 1e+15f));
										let v1955 = u32(atomicAdd(&impulse_sums_[v1938 * 2u + 10u], i32(v1954.x)));
										let v1956 = (u32((v1955 > (v1954.x ^ 4294967295u))) + vec2u(v1954.y >> 0u, 0u).x);
										if (v1956 != 0u) {
											atomicAdd(&impulse_sums_[v1938 * 2u + 11u], i32(v1956));
										}
									}
								}
							}
							if (v1912 > 0f) {
								let v1957 = (v1912 * bitcast<f32>(materials_[v56 + 1u].x));
								let v1958 = v1602 + v1647 * 25u;
								let v1959 = colliders_[v1958 + 22u];
								if (v1959.w != 4294967295u) {
									let v1960 = v1623 * 2u + v1959.w * 77u;
									let v1961 = bodies_[v1960 + 4u];
									let v1962 = bodies_[v1960 + 5u];
									let v1963 = (v44 - bitcast<f32>(v1961.y));
									let v1964 = (v45 - bitcast<f32>(v1962.x));
									let v1965 = (v46 - bitcast<f32>(v1962.y));
									let v1966 = ((v1642 * v1964) - (v1640 * v1965));
									let v1967 = ((v1638 * v1965) - (v1642 * v1963));
									let v1968 = ((v1640 * v1963) - (v1638 * v1964));
									let v1969 = bodies_[v1960 + 66u];
									let v1970 = bodies_[v1960 + 67u];
									let v1971 = bodies_[v1960 + 68u];
									let v1972 = bodies_[v1960 + 69u];
									let v1973 = bodies_[v1960 + 70u];
									let v1974 = ((v1966 * (((bitcast<f32>(v1969.y) * v1966) + (v1967 * bitcast<f32>(v1971.x))) + (v1968 * bitcast<f32>(v1972.y)))) + (v1967 * (((bitcast<f32>(v1970.x) * v1966) + (v1967 * bitcast<f32>(v1971.y))) + (v1968 * bitcast<f32>(v1973.x)))));
									let v1975 = v1603 * 2u + v1647 * 31u;
									let v1976 = ((v1957 * (bitcast<f32>(v1969.x) + (v1974 + (v1968 * (((v1966 * bitcast<f32>(v1970.y)) + (v1967 * bitcast<f32>(v1972.x))) + (v1968 * bitcast<f32>(v1973.y))))))) * 16777216f);
									let v1977 = wide_from_float(min(max(v1976, (-1e+15f)), 1e+15f));
									let v1978 = u32(atomicAdd(&impulse_sums_[v1975 * 2u + 12u], i32(v1977.x)));
									let v1979 = (u32((v1978 > (v1977.x ^ 4294967295u))) + vec2u(v1977.y >> 0u, 0u).x);
									if (v1979 != 0u) {
										atomicAdd(&impulse_sums_[v1975 * 2u + 13u], i32(v1979));
									}
									let v1980 = wide_from_float(min(max((v1957 * 16777216f), (-1e+15f)), 1e+15f));
									let v1981 = u32(atomicAdd(&impulse_sums_[v1975 * 2u + 14u], i32(v1980.x)));
									let v1982 = (u32((v1981 > (v1980.x ^ 4294967295u))) + vec2u(v1980.y >> 0u, 0u).x);
									if (v1982 != 0u) {
										atomicAdd(&impulse_sums_[v1975 * 2u + 15u], i32(v1982));
									}
								}
							}
							v1737 = v1921;
							v1738 = v1920;
							v1739 = v1919;
						}
						let v1983 = (v1632 + 1u);
						let v1984 = stack[0u];
						if (v1983 >= v1984) {
							v1628 = v1984;
							v1629 = v1737;
							v1630 = v1738;
							v1631 = v1739;
							break;
						}
						else {
							v1624 = v1983;
							v1625 = v1737;
							v1626 = v1738;
							v1627 = v1739;
							continue;
						}
					}
					v1592 = v1629;
					v1593 = v1630;
					v1594 = v1631;
					v1595 = v1628;
				}
				let v1985 = (v52 + (v389 + v1594));
				let v1986 = (v53 + (v390 + v1593));
				let v1987 = (v54 + (v391 + v1592));
				var v1988 = v1987;
				var v1989 = v1986;
				var v1990 = v1985;
				var v1991 = v1595;
				if (!select(v289, true, v440)) {
					let v1992 = contacts_[v373 + 1u];
					let v1993 = bitcast<f32>(v1992.x);
					let v1994 = bitcast<f32>(v1992.y);
					let v1995 = bitcast<f32>(v1992.z);
					let v1996 = contacts_[v373];
					let v1997 = (((v1993 * bitcast<f32>(v1996.x)) + (v1994 * bitcast<f32>(v1996.y))) + (v1995 * bitcast<f32>(v1996.z)));
					var v1998 = v1595;
					var v1999 = v1985;
					var v2000 = v1986;
					var v2001 = v1987;
					if (v1997 < 0f) {
						let v2002 = (((v1993 * v1993) + (v1994 * v1994)) + (v1995 * v1995));
						var v2003 = v1987;
						var v2004 = v1986;
						var v2005 = v1985;
						var v2006 = v1595;
						if ((v1997 * v1997) > (v2002 * 0.85f)) {
							let v2007 = bitcast<f32>(materials_[v56 + 1u].x);
							let v2008 = (min(max((((v37 * v2002) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
							let v2009 = contacts_[v373 + 1u];
							let v2010 = signature_[12u].z;
							let v2011 = v2010 + v2009.w * 25u;
							let v2012 = colliders_[v2011 + 20u];
							let v2013 = colliders_[v2011 + 21u];
							let v2014 = bitcast<f32>(v2013.y);
							let v2015 = bitcast<f32>(v2013.z);
							let v2016 = bitcast<f32>(v2013.w);
							let v2017 = colliders_[v2011 + 19u];
							let v2018 = (v44 - bitcast<f32>(v2017.w));
							let v2019 = (v45 - bitcast<f32>(v2012.x));
							let v2020 = (v46 - bitcast<f32>(v2012.y));
							let v2021 = (v2008 * ((bitcast<f32>(v2012.z) + ((v2015 * v2020) - (v2016 * v2019))) - v1985));
							let v2022 = (v2008 * ((bitcast<f32>(v2012.w) + ((v2016 * v2018) - (v2014 * v2020))) - v1986));
							let v2023 = (v2008 * ((bitcast<f32>(v2013.x) + ((v2014 * v2019) - (v2015 * v2018))) - v1987));
							let v2024 = (v2007 * v2021);
							let v2025 = (v2007 * v2022);
							let v2026 = (v2007 * v2023);
							let v2027 = colliders_[v2011 + 22u];
							let v2028 = bitcast<f32>(v2027.z);
							if (!(v2028 == 0f)) {
								if (!(((v2026 * v2026) + ((v2024 * v2024) + (v2025 * v2025))) == 0f)) {
									let v2029 = (1f / v2028);
									let v2030 = (v2029 * ((v2020 * v2025) - (v2019 * v2026)));
									let v2031 = (v2029 * ((v2018 * v2026) - (v2020 * v2024)));
									let v2032 = (v2029 * ((v2019 * v2024) - (v2018 * v2025)));
									let v2033 = signature_[14u].z;
									let v2034 = v2033 * 2u + v2009.w * 31u;
									let v2035 = wide_from_float(min(max((v2024 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2036 = u32(atomicAdd(&impulse_sums_[v2034 * 2u], i32(v2035.x)));
									let v2037 = (u32((v2036 > (v2035.x ^ 4294967295u))) + vec2u(v2035.y >> 0u, 0u).x);
									if (v2037 != 0u) {
										atomicAdd(&impulse_sums_[v2034 * 2u + 1u], i32(v2037));
									}
									let v2038 = wide_from_float(min(max((v2025 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2039 = u32(atomicAdd(&impulse_sums_[v2034 * 2u + 2u], i32(v2038.x)));
									let v2040 = (u32((v2039 > (v2038.x ^ 4294967295u))) + vec2u(v2038.y >> 0u, 0u).x);
									if (v2040 != 0u) {
										atomicAdd(&impulse_sums_[v2034 * 2u + 3u], i32(v2040));
									}
									let v2041 = wide_from_float(min(max((v2026 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2042 = u32(atomicAdd(&impulse_sums_[v2034 * 2u + 4u], i32(v2041.x)));
									let v2043 = (u32((v2042 > (v2041.x ^ 4294967295u))) + vec2u(v2041.y >> 0u, 0u).x);
									if (v2043 != 0u) {
										atomicAdd(&impulse_sums_[v2034 * 2u + 5u], i32(v2043));
									}
									let v2044 = wide_from_float(min(max((v2030 * 16777216f), (-1e+15f)), 1e+15f));
									let v2045 = u32(atomicAdd(&impulse_sums_[v2034 * 2u + 6u], i32(v2044.x)));
									let v2046 = (u32((v2045 > (v2044.x ^ 4294967295u))) + vec2u(v2044.y >> 0u, 0u).x);
									if (v2046 != 0u) {
										atomicAdd(&impulse_sums_[v2034 * 2u + 7u], i32(v2046));
									}
									let v2047 = wide_from_float(min(max((v2031 * 16777216f), (-1e+15f)), 1e+15f));
									let v2048 = u32(atomicAdd(&impulse_sums_[v2034 * 2u + 8u], i32(v2047.x)));
									let v2049 = (u32((v2048 > (v2047.x ^ 4294967295u))) + vec2u(v2047.y >> 0u, 0u).x);
									if (v2049 != 0u) {
										atomicAdd(&impulse_sums_[v2034 * 2u + 9u], i32(v2049));
									}
									let v2050 = wide_from_float(min(max((v2032 * 16777216f), (-1e+15f)), 1e+15f));
									let v2051 = u32(atomicAdd(&impulse_sums_[v2034 * 2u + 10u], i32(v2050.x)));
									let v2052 = (u32((v2051 > (v2050.x ^ 4294967295u))) + vec2u(v2050.y >> 0u, 0u).x);
									if (v2052 != 0u) {
										atomicAdd(&impulse_sums_[v2034 * 2u + 11u], i32(v2052));
									}
								}
							}
							let v2053 = stack[0u];
							v2003 = (v1987 + v2023);
							v2004 = (v1986 + v2022);
							v2005 = (v1985 + v2021);
							v2006 = v2053;
						}
						v1998 = v2006;
						v1999 = v2005;
						v2000 = v2004;
						v2001 = v2003;
					}
					var v2054 = v2001;
					var v2055 = v2000;
					var v2056 = v1999;
					var v2057 = v1998;
					if (v1998 > 1u) {
						let v2058 = (v36 * 2.4f);
						let v2059 = stack[7u];
						let v2060 = ((((v2059 >> 8u) & 255u) & 1u) != 0u);
						var v2061 = 1u;
						var v2062 = false;
						var v2063 = bool();
						loop {
							let v2064 = v2061;
							let v2065 = v2062;
							let v2066 = v2064 * 2u;
							let v2067 = stack[v2066 * 4u + 1u];
							let v2068 = bitcast<f32>(v2067);
							let v2069 = stack[v2066 * 4u + 2u];
							let v2070 = bitcast<f32>(v2069);
							let v2071 = stack[v2066 * 4u + 3u];
							let v2072 = bitcast<f32>(v2071);
							let v2073 = stack[v2066 * 4u + 7u];
							let v2074 = ((((v2073 >> 8u) & 255u) & 1u) != 0u);
							let v2075 = stack[v2066 * 4u + 6u];
							var v2076 = 0u;
							var v2077 = v2065;
							var v2078 = bool();
							loop {
								let v2079 = v2076;
								let v2080 = v2077;
								let v2081 = v2079 * 2u;
								let v2082 = stack[v2081 * 4u + 1u];
								let v2083 = stack[v2081 * 4u + 2u];
								let v2084 = stack[v2081 * 4u + 3u];
								let v2085 = (((v2068 * bitcast<f32>(v2082)) + (v2070 * bitcast<f32>(v2083))) + (v2072 * bitcast<f32>(v2084)));
								var v2086 = true;
								if (v2085 <= (-0.999f)) {
									let v2087 = stack[v2066 * 4u + 4u];
									let v2088 = stack[v2081 * 4u + 4u];
									v2086 = (!((bitcast<f32>(v2087) + bitcast<f32>(v2088)) > v2058));
								}
								let v2089 = stack[v2081 * 4u + 7u];
								let v2090 = stack[v2081 * 4u + 6u];
								var v2091 = false;
								if (!((v2075 == v2090) & select(v2060, true, select(((((v2089 >> 8u) & 255u) & 1u) != 0u), true, v2074)))) {
									let v2092 = stack[v2066 * 4u + 7u];
									let v2093 = stack[v2081 * 4u + 7u];
									v2091 = select(((abs(v2085) > 0.1f) & v2086), true, select(((((v2093 >> 0u) & 255u) & 1u) != 0u), true, ((((v2092 >> 0u) & 255u) & 1u) != 0u)));
								}
								let v2094 = (v2080 | v2091);
								let v2095 = (v2079 + 1u);
								if (v2095 == v2064) {
									v2078 = v2094;
									break;
								}
								else {
									v2076 = v2095;
									v2077 = v2094;
									continue;
								}
							}
							let v2096 = (v2064 + 1u);
							if (v2096 == v1998) {
								v2063 = v2078;
								break;
							}
							else {
								v2061 = v2096;
								v2062 = v2078;
								continue;
							}
						}
						var v2097 = v2001;
						var v2098 = v2000;
						var v2099 = v1999;
						var v2100 = v1998;
						if v2063 {
							let v2101 = bitcast<f32>(materials_[v56 + 1u].x);
							let v2102 = stack[6u];
							var v2103 = f32();
							var v2104 = f32();
							var v2105 = f32();
							var v2106 = u32();
							var v2107 = f32();
							var v2108 = f32();
							var v2109 = f32();
							var v2110 = true;
							if (v2102 != 4294967295u) {
								let v2111 = signature_[12u].z;
								let v2112 = v2111 + v2102 * 25u;
								let v2113 = colliders_[v2112 + 20u];
								let v2114 = colliders_[v2112 + 21u];
								let v2115 = bitcast<f32>(v2114.y);
								let v2116 = bitcast<f32>(v2114.z);
								let v2117 = bitcast<f32>(v2114.w);
								let v2118 = colliders_[v2112 + 19u];
								let v2119 = (v44 - bitcast<f32>(v2118.w));
								let v2120 = (v45 - bitcast<f32>(v2113.x));
								let v2121 = (v46 - bitcast<f32>(v2113.y));
								let v2122 = bitcast<f32>(signature_[5u].y);
								let v2123 = bitcast<f32>(signature_[5u].z);
								let v2124 = bitcast<f32>(signature_[5u].w);
								let v2125 = bitcast<f32>(signature_[6u].x);
								let v2126 = bitcast<f32>(signature_[6u].y);
								let v2127 = bitcast<f32>(signature_[6u].z);
								let v2128 = (v384 + bitcast<f32>(signature_[1u].y));
								let v2129 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v2122 * v2128));
								let v2130 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v2123 * v2128));
								let v2131 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v2124 * v2128));
								v2103 = (bitcast<f32>(v2114.x) + ((v2115 * v2120) - (v2116 * v2119)));
								v2104 = (bitcast<f32>(v2113.w) + ((v2117 * v2119) - (v2115 * v2121)));
								v2105 = (bitcast<f32>(v2113.z) + ((v2116 * v2121) - (v2117 * v2120)));
								v2106 = v2111;
								v2107 = (v2122 + ((v2126 * v2131) - (v2130 * v2127)));
								v2108 = (v2123 + ((v2129 * v2127) - (v2125 * v2131)));
								v2109 = (v2124 + ((v2125 * v2130) - (v2126 * v2129)));
								v2110 = false;
							}
							var v2132 = v2109;
							var v2133 = v2108;
							var v2134 = v2107;
							var v2135 = v2106;
							var v2136 = v2105;
							var v2137 = v2104;
							var v2138 = v2103;
							if v2110 {
								let v2139 = bitcast<f32>(signature_[5u].y);
								let v2140 = bitcast<f32>(signature_[5u].z);
								let v2141 = bitcast<f32>(signature_[5u].w);
								let v2142 = (v384 + bitcast<f32>(signature_[1u].y));
								let v2143 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v2139 * v2142));
								let v2144 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v2140 * v2142));
								let v2145 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v2141 * v2142));
								let v2146 = bitcast<f32>(signature_[6u].x);
								let v2147 = bitcast<f32>(signature_[6u].y);
								let v2148 = bitcast<f32>(signature_[6u].z);
								let v2149 = (v2139 + ((v2147 * v2145) - (v2144 * v2148)));
								let v2150 = (v2140 + ((v2143 * v2148) - (v2146 * v2145)));
								let v2151 = (v2141 + ((v2146 * v2144) - (v2147 * v2143)));
								let v2152 = signature_[12u].z;
								v2132 = v2151;
								v2133 = v2150;
								v2134 = v2149;
								v2135 = v2152;
								v2136 = v2149;
								v2137 = v2150;
								v2138 = v2151;
							}
							let v2153 = (v1999 - v2136);
							let v2154 = (v2000 - v2137);
							let v2155 = (v2001 - v2138);
							var v2156 = 0u;
							var v2157 = sqrt((((v2153 * v2153) + (v2154 * v2154)) + (v2155 * v2155)));
							var v2158 = f32();
							loop {
								let v2159 = v2156;
								let v2160 = v2157;
								let v2161 = v2159 * 2u;
								let v2162 = stack[v2161 * 4u + 6u];
								var v2163 = v2134;
								var v2164 = v2133;
								var v2165 = v2132;
								if (v2162 != 4294967295u) {
									let v2166 = v2135 + v2162 * 25u;
									let v2167 = colliders_[v2166 + 20u];
									let v2168 = colliders_[v2166 + 21u];
									let v2169 = bitcast<f32>(v2168.y);
									let v2170 = bitcast<f32>(v2168.z);
									let v2171 = bitcast<f32>(v2168.w);
									let v2172 = colliders_[v2166 + 19u];
									let v2173 = (v44 - bitcast<f32>(v2172.w));
									let v2174 = (v45 - bitcast<f32>(v2167.x));
									let v2175 = (v46 - bitcast<f32>(v2167.y));
									v2163 = (bitcast<f32>(v2167.z) + ((v2170 * v2175) - (v2171 * v2174)));
									v2164 = (bitcast<f32>(v2167.w) + ((v2171 * v2173) - (v2169 * v2175)));
									v2165 = (bitcast<f32>(v2168.x) + ((v2169 * v2174) - (v2170 * v2173)));
								}
								let v2176 = (v2163 - v2136);
								let v2177 = (v2164 - v2137);
								let v2178 = (v2165 - v2138);
								let v2179 = max((sqrt((((v2176 * v2176) + (v2177 * v2177)) + (v2178 * v2178))) * 1e+02f), v2160);
								let v2180 = (v2159 + 1u);
								if (v2180 == v1998) {
									v2158 = v2179;
									break;
								}
								else {
									v2156 = v2180;
									v2157 = v2179;
									continue;
								}
							}
							let v2181 = ((v40 * 0.6f) * sqrt((abs(v48) / v2101)));
							var v2182 = v2001;
							var v2183 = v2000;
							var v2184 = v1999;
							var v2185 = v1998;
							if (!(v2158 >= v2181)) {
								let v2186 = (((1f - (v2158 / v2181)) * 0.5f) / f32(v1998));
								let v2187 = (v2101 * v2186);
								let v2188 = wide_from_float(min(max((v2187 * 16777216f), (-1e+15f)), 1e+15f));
								let v2189 = (v2188.x ^ 4294967295u);
								let v2190 = vec2u(v2188.y >> 0u, 0u).x;
								let v2191 = signature_[14u].z;
								let v2192 = signature_[13u].z;
								var v2193 = 0u;
								var v2194 = v2001;
								var v2195 = v2000;
								var v2196 = v1999;
								var v2197 = u32();
								var v2198 = f32();
								var v2199 = f32();
								var v2200 = f32();
								loop {
									let v2201 = v2193;
									let v2202 = v2194;
									let v2203 = v2195;
									let v2204 = v2196;
									let v2205 = v2201 * 2u;
									let v2206 = stack[v2205 * 4u + 6u];
									let v2207 = (v2206 != 4294967295u);
									var v2208 = v2134;
									var v2209 = v2133;
									var v2210 = v2132;
									if v2207 {
										let v2211 = v2135 + v2206 * 25u;
										let v2212 = colliders_[v2211 + 20u];
										let v2213 = colliders_[v2211 + 21u];
										let v2214 = bitcast<f32>(v2213.y);
										let v2215 = bitcast<f32>(v2213.z);
										let v2216 = bitcast<f32>(v2213.w);
										let v2217 = colliders_[v2211 + 19u];
										let v2218 = (v44 - bitcast<f32>(v2217.w));
										let v2219 = (v45 - bitcast<f32>(v2212.x));
										let v2220 = (v46 - bitcast<f32>(v2212.y));
										v2208 = (bitcast<f32>(v2212.z) + ((v2215 * v2220) - (v2216 * v2219)));
										v2209 = (bitcast<f32>(v2212.w) + ((v2216 * v2218) - (v2214 * v2220)));
										v2210 = (bitcast<f32>(v2213.x) + ((v2214 * v2219) - (v2215 * v2218)));
									}
									let v2221 = (v2186 * (v2208 - v1999));
									let v2222 = (v2186 * (v2209 - v2000));
									let v2223 = (v2186 * (v2210 - v2001));
									let v2224 = (v2204 + v2221);
									let v2225 = (v2203 + v2222);
									let v2226 = (v2202 + v2223);
									let v2227 = (v2101 * v2221);
									let v2228 = (v2101 * v2222);
									let v2229 = (v2101 * v2223);
									if v2207 {
										let v2230 = v2135 + v2206 * 25u;
										let v2231 = colliders_[v2230 + 22u];
										let v2232 = bitcast<f32>(v2231.z);
										if (!(v2232 == 0f)) {
											if (!((((v2227 * v2227) + (v2228 * v2228)) + (v2229 * v2229)) == 0f)) {
												let v2233 = colliders_[v2230 + 19u];
												let v2234 = colliders_[v2230 + 20u];
												let v2235 = (v44 - bitcast<f32>(v2233.w));
												let v2236 = (v45 - bitcast<f32>(v2234.x));
												let v2237 = (v46 - bitcast<f32>(v2234.y));
												let v2238 = (1f / v2232);
												let v2239 = (v2238 * ((v2228 * v2237) - (v2229 * v2236)));
												let v2240 = (v2238 * ((v2229 * v2235) - (v2227 * v2237)));
												let v2241 = (v2238 * ((v2227 * v2236) - (v2228 * v2235)));
												let v2242 = v2191 * 2u + v2206 * 31u;
												let v2243 = wide_from_float(min(max((v2227 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2244 = u32(atomicAdd(&impulse_sums_[v2242 * 2u], i32(v2243.x)));
												let v2245 = (u32((v2244 > (v2243.x ^ 4294967295u))) + vec2u(v2243.y >> 0u, 0u).x);
												if (v2245 != 0u) {
													atomicAdd(&impulse_sums_[v2242 * 2u + 1u], i32(v2245));
												}
												let v2246 = wide_from_float(min(max((v2228 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2247 = u32(atomicAdd(&impulse_sums_[v2242 * 2u + 2u], i32(v2246.x)));
												let v2248 = (u32((v2247 > (v2246.x ^ 4294967295u))) + vec2u(v2246.y >> 0u, 0u).x);
												if (v2248 != 0u) {
													atomicAdd(&impulse_sums_[v2242 * 2u + 3u], i32(v2248));
												}
												let v2249 = wide_from_float(min(max((v2229 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2250 = u32(atomicAdd(&impulse_sums_[v2242 * 2u + 4u], i32(v2249.x)));
												let v2251 = (u32((v2250 > (v2249.x ^ 4294967295u))) + vec2u(v2249.y >> 0u, 0u).x);
												if (v2251 != 0u) {
													atomicAdd(&impulse_sums_[v2242 * 2u + 5u], i32(v2251));
												}
												let v2252 = wide_from_float(min(max((v2239 * 16777216f), (-1e+15f)), 1e+15f));
												let v2253 = u32(atomicAdd(&impulse_sums_[v2242 * 2u + 6u], i32(v2252.x)));
												let v2254 = (u32((v2253 > (v2252.x ^ 4294967295u))) + vec2u(v2252.y >> 0u, 0u).x);
												if (v2254 != 0u) {
													atomicAdd(&impulse_sums_[v2242 * 2u + 7u], i32(v2254));
												}
												let v2255 = wide_from_float(min(max((v2240 * 16777216f), (-1e+15f)), 1e+15f));
												let v2256 = u32(atomicAdd(&impulse_sums_[v2242 * 2u + 8u], i32(v2255.x)));
												let v2257 = (u32((v2256 > (v2255.x ^ 4294967295u))) + vec2u(v2255.y >> 0u, 0u).x);
												if (v2257 != 0u) {
													atomicAdd(&impulse_sums_[v2242 * 2u + 9u], i32(v2257));
												}
												let v2258 = wide_from_float(min(max((v2241 * 16777216f), (-1e+15f)), 1e+15f));
												let v2259 = u32(atomicAdd(&impulse_sums_[v2242 * 2u + 10u], i32(v2258.x)));
												let v2260 = (u32((v2259 > (v2258.x ^ 4294967295u))) + vec2u(v2258.y >> 0u, 0u).x);
												if (v2260 != 0u) {
													atomicAdd(&impulse_sums_[v2242 * 2u + 11u], i32(v2260));
												}
											}
										}
										let v2261 = colliders_[v2230 + 22u];
										if (v2261.w != 4294967295u) {
											let v2262 = v2192 * 2u + v2261.w * 77u;
											let v2263 = bodies_[v2262 + 4u];
											let v2264 = bodies_[v2262 + 5u];
											let v2265 = (v44 - bitcast<f32>(v2263.y));
											let v2266 = (v45 - bitcast<f32>(v2264.x));
											let v2267 = (v46 - bitcast<f32>(v2264.y));
											let v2268 = bodies_[v2262 + 66u];
											let v2269 = (v2266 * 0f);
											let v2270 = (v2267 * 0f);
											let v2271 = (v2269 - v2270);
											let v2272 = (v2265 * 0f);
											let v2273 = (v2267 - v2272);
											let v2274 = (v2272 - v2266);
											let v2275 = bitcast<f32>(v2268.y);
											let v2276 = bodies_[v2262 + 67u];
											let v2277 = bitcast<f32>(v2276.x);
											let v2278 = bitcast<f32>(v2276.y);
											let v2279 = bodies_[v2262 + 68u];
											let v2280 = bitcast<f32>(v2279.x);
											let v2281 = bitcast<f32>(v2279.y);
											let v2282 = bodies_[v2262 + 69u];
											let v2283 = bitcast<f32>(v2282.x);
											let v2284 = bitcast<f32>(v2282.y);
											let v2285 = bodies_[v2262 + 70u];
											let v2286 = bitcast<f32>(v2285.x);
											let v2287 = bitcast<f32>(v2285.y);
											let v2288 = (((v2271 * (((v2275 * v2271) + (v2273 * v2280)) + (v2274 * v2284))) + (v2273 * (((v2277 * v2271) + (v2273 * v2281)) + (v2274 * v2286)))) + (v2274 * (((v2271 * v2278) + (v2273 * v2283)) + (v2274 * v2287))));
											let v2289 = (v2269 - v2267);
											let v2290 = (v2270 - v2272);
											let v2291 = (v2265 - v2269);
											let v2292 = (((v2289 * (((v2275 * v2289) + (v2290 * v2280)) + (v2291 * v2284))) + (v2290 * (((v2289 * v2277) + (v2290 * v2281)) + (v2291 * v2286)))) + (v2291 * (((v2289 * v2278) + (v2290 * v2283)) + (v2291 * v2287))));
											let v2293 = (v2266 - v2270);
											let v2294 = (v2270 - v2265);
											let v2295 = (v2272 - v2269);
											let v2296 = (((v2293 * (((v2275 * v2293) + (v2294 * v2280)) + (v2295 * v2284))) + (v2294 * (((v2277 * v2293) + (v2294 * v2281)) + (v2295 * v2286)))) + (v2295 * (((v2293 * v2278) + (v2294 * v2283)) + (v2295 * v2287))));
											let v2297 = v2191 * 2u + v2206 * 31u;
											let v2298 = wide_from_float(min(max(((v2187 * (bitcast<f32>(v2268.x) + ((v2296 + (v2288 + v2292)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
											let v2299 = u32(atomicAdd(&impulse_sums_[v2297 * 2u + 12u], i32(v2298.x)));
											let v2300 = (u32((v2299 > (v2298.x ^ 4294967295u))) + vec2u(v2298.y >> 0u, 0u).x);
											if (v2300 != 0u) {
												atomicAdd(&impulse_sums_[v2297 * 2u + 13u], i32(v2300));
											}
											let v2301 = u32(atomicAdd(&impulse_sums_[v2297 * 2u + 14u], i32(v2188.x)));
											let v2302 = (u32((v2301 > v2189)) + v2190);
											if (v2302 != 0u) {
												atomicAdd(&impulse_sums_[v2297 * 2u + 15u], i32(v2302));
											}
										}
									}
									let v2303 = (v2201 + 1u);
									let v2304 = stack[0u];
									if (v2303 >= v2304) {
										v2197 = v2304;
										v2198 = v2224;
										v2199 = v2225;
										v2200 = v2226;
										break;
									}
									else {
										v2193 = v2303;
										v2194 = v2226;
										v2195 = v2225;
										v2196 = v2224;
										continue;
									}
								}
								v2182 = v2200;
								v2183 = v2199;
								v2184 = v2198;
								v2185 = v2197;
							}
							v2097 = v2182;
							v2098 = v2183;
							v2099 = v2184;
							v2100 = v2185;
						}
						v2054 = v2097;
						v2055 = v2098;
						v2056 = v2099;
						v2057 = v2100;
					}
					v1988 = v2054;
					v1989 = v2055;
					v1990 = v2056;
					v1991 = v2057;
				}
				var v2305 = v1990;
				var v2306 = v1989;
				var v2307 = v1988;
				if v64 {
					var v2308 = v1988;
					var v2309 = v1989;
					var v2310 = v1990;
					if ((bitcast<f32>(materials_[v56 + 1u].y) > 5e-06f) & (v1991 != 0u)) {
						let v2311 = signature_[12u].z;
						let v2312 = bitcast<f32>(signature_[5u].y);
						let v2313 = bitcast<f32>(signature_[5u].z);
						let v2314 = bitcast<f32>(signature_[5u].w);
						let v2315 = (v384 + bitcast<f32>(signature_[1u].y));
						let v2316 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v2312 * v2315));
						let v2317 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v2313 * v2315));
						let v2318 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v2314 * v2315));
						let v2319 = bitcast<f32>(signature_[6u].x);
						let v2320 = bitcast<f32>(signature_[6u].y);
						let v2321 = bitcast<f32>(signature_[6u].z);
						let v2322 = (v2312 + ((v2320 * v2318) - (v2317 * v2321)));
						let v2323 = (v2313 + ((v2316 * v2321) - (v2319 * v2318)));
						let v2324 = (v2314 + ((v2319 * v2317) - (v2320 * v2316)));
						let v2325 = (v36 * v37);
						let v2326 = signature_[14u].z;
						let v2327 = signature_[13u].z;
						var v2328 = v1991;
						var v2329 = 0u;
						var v2330 = v1988;
						var v2331 = v1989;
						var v2332 = v1990;
						var v2333 = f32();
						var v2334 = f32();
						var v2335 = f32();
						loop {
							let v2336 = v2328;
							let v2337 = v2329;
							let v2338 = v2330;
							let v2339 = v2331;
							let v2340 = v2332;
							let v2341 = v2337 * 2u;
							let v2342 = stack[v2341 * 4u + 1u];
							let v2343 = bitcast<f32>(v2342);
							let v2344 = stack[v2341 * 4u + 2u];
							let v2345 = bitcast<f32>(v2344);
							let v2346 = stack[v2341 * 4u + 3u];
							let v2347 = bitcast<f32>(v2346);
							let v2348 = stack[v2341 * 4u + 4u];
							let v2349 = bitcast<f32>(v2348);
							let v2350 = stack[v2341 * 4u + 5u];
							let v2351 = bitcast<f32>(v2350);
							let v2352 = stack[v2341 * 4u + 6u];
							let v2353 = (v2352 == 4294967295u);
							let v2354 = (!v2353);
							var v2355 = v2322;
							var v2356 = v2323;
							var v2357 = v2324;
							if v2354 {
								let v2358 = v2311 + v2352 * 25u;
								let v2359 = colliders_[v2358 + 20u];
								let v2360 = colliders_[v2358 + 21u];
								let v2361 = bitcast<f32>(v2360.y);
								let v2362 = bitcast<f32>(v2360.z);
								let v2363 = bitcast<f32>(v2360.w);
								let v2364 = colliders_[v2358 + 19u];
								let v2365 = (v44 - bitcast<f32>(v2364.w));
								let v2366 = (v45 - bitcast<f32>(v2359.x));
								let v2367 = (v46 - bitcast<f32>(v2359.y));
								v2355 = (bitcast<f32>(v2359.z) + ((v2362 * v2367) - (v2363 * v2366)));
								v2356 = (bitcast<f32>(v2359.w) + ((v2363 * v2365) - (v2361 * v2367)));
								v2357 = (bitcast<f32>(v2360.x) + ((v2361 * v2366) - (v2362 * v2365)));
							}
							let v2368 = (((v2343 * (v2340 - v2355)) + (v2345 * (v2339 - v2356))) + (v2347 * (v2338 - v2357)));
							var v2369 = v2336;
							var v2370 = v2340;
							var v2371 = v2339;
							var v2372 = v2338;
							if (!((materials_[v56 + 4u].x != 0u) | (v2368 <= 0f))) {
								var v2373 = v2353;
								if v2354 {
									let v2374 = v2311 + v2352 * 25u;
									let v2375 = colliders_[v2374 + 22u];
									v2373 = (!(bitcast<f32>(v2375.x) >= 0f));
								}
								var v2376 = v2338;
								var v2377 = v2339;
								var v2378 = v2340;
								var v2379 = v2336;
								if v2373 {
									let v2380 = ((v384 * (((v2351 * min(max(((1.6f - (v2349 / v37)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v56 + 1u].y))) / v2325);
									let v2381 = (v2380 / (v2380 + 1f));
									let v2382 = (bitcast<f32>(materials_[v56 + 1u].x) * (v2381 * (-v2368)));
									let v2383 = (v2343 * v2382);
									let v2384 = (v2345 * v2382);
									let v2385 = (v2347 * v2382);
									var v2386 = false;
									if v2354 {
										let v2387 = v2311 + v2352 * 25u;
										let v2388 = colliders_[v2387 + 22u];
										let v2389 = bitcast<f32>(v2388.z);
										if (!(v2389 == 0f)) {
											if (!(((v2385 * v2385) + ((v2383 * v2383) + (v2384 * v2384))) == 0f)) {
												let v2390 = colliders_[v2387 + 19u];
												let v2391 = colliders_[v2387 + 20u];
												let v2392 = (v44 - bitcast<f32>(v2390.w));
												let v2393 = (v45 - bitcast<f32>(v2391.x));
												let v2394 = (v46 - bitcast<f32>(v2391.y));
												let v2395 = (1f / v2389);
												let v2396 = (v2395 * ((v2384 * v2394) - (v2385 * v2393)));
												let v2397 = (v2395 * ((v2385 * v2392) - (v2383 * v2394)));
												let v2398 = (v2395 * ((v2383 * v2393) - (v2384 * v2392)));
												let v2399 = v2326 * 2u + v2352 * 31u;
												let v2400 = wide_from_float(min(max((v2383 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2401 = u32(atomicAdd(&impulse_sums_[v2399 * 2u], i32(v2400.x)));
												let v2402 = (u32((v2401 > (v2400.x ^ 4294967295u))) + vec2u(v2400.y >> 0u, 0u).x);
												if (v2402 != 0u) {
													atomicAdd(&impulse_sums_[v2399 * 2u + 1u], i32(v2402));
												}
												let v2403 = wide_from_float(min(max((v2384 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2404 = u32(atomicAdd(&impulse_sums_[v2399 * 2u + 2u], i32(v2403.x)));
												let v2405 = (u32((v2404 > (v2403.x ^ 4294967295u))) + vec2u(v2403.y >> 0u, 0u).x);
												if (v2405 != 0u) {
													atomicAdd(&impulse_sums_[v2399 * 2u + 3u], i32(v2405));
												}
												let v2406 = wide_from_float(min(max((v2385 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2407 = u32(atomicAdd(&impulse_sums_[v2399 * 2u + 4u], i32(v2406.x)));
												let v2408 = (u32((v2407 > (v2406.x ^ 4294967295u))) + vec2u(v2406.y >> 0u, 0u).x);
												if (v2408 != 0u) {
													atomicAdd(&impulse_sums_[v2399 * 2u + 5u], i32(v2408));
												}
												let v2409 = wide_from_float(min(max((v2396 * 16777216f), (-1e+15f)), 1e+15f));
												let v2410 = u32(atomicAdd(&impulse_sums_[v2399 * 2u + 6u], i32(v2409.x)));
												let v2411 = (u32((v2410 > (v2409.x ^ 4294967295u))) + vec2u(v2409.y >> 0u, 0u).x);
												if (v2411 != 0u) {
													atomicAdd(&impulse_sums_[v2399 * 2u + 7u], i32(v2411));
												}
												let v2412 = wide_from_float(min(max((v2397 * 16777216f), (-1e+15f)), 1e+15f));
												let v2413 = u32(atomicAdd(&impulse_sums_[v2399 * 2u + 8u], i32(v2412.x)));
												let v2414 = (u32((v2413 > (v2412.x ^ 4294967295u))) + vec2u(v2412.y >> 0u, 0u).x);
												if (v2414 != 0u) {
													atomicAdd(&impulse_sums_[v2399 * 2u + 9u], i32(v2414));
												}
												let v2415 = wide_from_float(min(max((v2398 * 16777216f), (-1e+15f)), 1e+15f));
												let v2416 = u32(atomicAdd(&impulse_sums_[v2399 * 2u + 10u], i32(v2415.x)));
												let v2417 = (u32((v2416 > (v2415.x ^ 4294967295u))) + vec2u(v2415.y >> 0u, 0u).x);
												if (v2417 != 0u) {
													atomicAdd(&impulse_sums_[v2399 * 2u + 11u], i32(v2417));
												}
											}
										}
										let v2418 = colliders_[v2387 + 22u];
										v2386 = (v2418.w != 4294967295u);
									}
									if ((v2381 > 0.01f) & v2386) {
										let v2419 = (v2381 * bitcast<f32>(materials_[v56 + 1u].x));
										let v2420 = v2311 + v2352 * 25u;
										let v2421 = colliders_[v2420 + 22u];
										if (v2421.w != 4294967295u) {
											let v2422 = v2327 * 2u + v2421.w * 77u;
											let v2423 = bodies_[v2422 + 4u];
											let v2424 = bodies_[v2422 + 5u];
											let v2425 = (v44 - bitcast<f32>(v2423.y));
											let v2426 = (v45 - bitcast<f32>(v2424.x));
											let v2427 = (v46 - bitcast<f32>(v2424.y));
											let v2428 = ((v2347 * v2426) - (v2345 * v2427));
											let v2429 = ((v2343 * v2427) - (v2347 * v2425));
											let v2430 = ((v2345 * v2425) - (v2343 * v2426));
											let v2431 = bodies_[v2422 + 66u];
											let v2432 = bodies_[v2422 + 67u];
											let v2433 = bodies_[v2422 + 68u];
											let v2434 = bodies_[v2422 + 69u];
											let v2435 = bodies_[v2422 + 70u];
											let v2436 = ((v2428 * (((bitcast<f32>(v2431.y) * v2428) + (v2429 * bitcast<f32>(v2433.x))) + (v2430 * bitcast<f32>(v2434.y)))) + (v2429 * (((bitcast<f32>(v2432.x) * v2428) + (v2429 * bitcast<f32>(v2433.y))) + (v2430 * bitcast<f32>(v2435.x)))));
											let v2437 = v2326 * 2u + v2352 * 31u;
											let v2438 = ((v2419 * (bitcast<f32>(v2431.x) + (v2436 + (v2430 * (((v2428 * bitcast<f32>(v2432.y)) + (v2429 * bitcast<f32>(v2434.x))) + (v2430 * bitcast<f32>(v2435.y))))))) * 16777216f);
											let v2439 = wide_from_float(min(max(v2438, (-1e+15f)), 1e+15f));
											let v2440 = u32(atomicAdd(&impulse_sums_[v2437 * 2u + 12u], i32(v2439.x)));
											let v2441 = (u32((v2440 > (v2439.x ^ 4294967295u))) + vec2u(v2439.y >> 0u, 0u).x);
											if (v2441 != 0u) {
												atomicAdd(&impulse_sums_[v2437 * 2u + 13u], i32(v2441));
											}
											let v2442 = wide_from_float(min(max((v2419 * 16777216f), (-1e+15f)), 1e+15f));
											let v2443 = u32(atomicAdd(&impulse_sums_[v2437 * 2u + 14u], i32(v2442.x)));
											let v2444 = (u32((v2443 > (v2442.x ^ 4294967295u))) + vec2u(v2442.y >> 0u, 0u).x);
											if (v2444 != 0u) {
												atomicAdd(&impulse_sums_[v2437 * 2u + 15u], i32(v2444));
											}
										}
									}
									let v2445 = (v2368 * v2381);
									let v2446 = stack[0u];
									v2376 = (v2338 - (v2347 * v2445));
									v2377 = (v2339 - (v2345 * v2445));
									v2378 = (v2340 - (v2343 * v2445));
									v2379 = v2446;
								}
								v2369 = v2379;
								v2370 = v2378;
								v2371 = v2377;
								v2372 = v2376;
							}
							let v2447 = (v2337 + 1u);
							if (v2447 >= v2369) {
								v2333 = v2370;
								v2334 = v2371;
								v2335 = v2372;
								break;
							}
							else {
								v2328 = v2369;
								v2329 = v2447;
								v2330 = v2372;
								v2331 = v2371;
								v2332 = v2370;
								continue;
							}
						}
						v2308 = v2335;
						v2309 = v2334;
						v2310 = v2333;
					}
					v2305 = v2310;
					v2306 = v2309;
					v2307 = v2308;
				}
				v392 = v2307;
				v393 = v2306;
				v394 = v2305;
				v395 = false;
			}
			var v2448 = v392;
			var v2449 = v393;
			var v2450 = v394;
			if v395 {
				var v2451 = f32();
				var v2452 = f32();
				var v2453 = true;
				if (!(v283 > 0f)) {
					let v2454 = (v48 * 2f);
					let v2455 = ((v2454 * v277) - v281);
					let v2456 = ((v2454 * v276) - v280);
					let v2457 = ((v2454 * v275) - v279);
					let v2458 = (v40 * v40);
					let v2459 = (1f / v2458);
					let v2460 = bitcast<f32>(signature_[1u].z);
					let v2461 = bitcast<f32>(signature_[1u].w);
					let v2462 = bitcast<f32>(signature_[2u].x);
					let v2463 = (((v288 - (sqrt(((v2455 * v2455) + ((v2457 * v2457) + (v2456 * v2456)))) * 2f)) - ((v2459 * (bitcast<f32>(signature_[17u].w) * 2f)) / v37)) - (max((v288 - (v2459 * ((v37 * 12f) * sqrt((((v2460 * v2460) + (v2461 * v2461)) + (v2462 * v2462)))))), 0f) * 0.11f));
					v2451 = ((min(max((2f - (sqrt(((v277 * v277) + ((v276 * v276) + (v275 * v275)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v2463, 0f));
					v2452 = v2458;
					v2453 = false;
				}
				var v2464 = v2452;
				var v2465 = v2451;
				if v2453 {
					v2464 = (v40 * v40);
					v2465 = (min((0.4f / (sqrt(((v277 * v277) + ((v276 * v276) + (v275 * v275)))) + 1e-06f)), 1f) * (-v283));
				}
				let v2466 = (v2465 * 2f);
				let v2467 = (v273 * ((v2464 * v38) * v384));
				v2448 = (v54 + (v391 + (v2467 * ((v277 * v2466) - v281))));
				v2449 = (v53 + (v390 + (v2467 * ((v276 * v2466) - v280))));
				v2450 = (v52 + (v389 + (v2467 * ((v275 * v2466) - v279))));
			}
			var v2468 = v2448;
			var v2469 = v2449;
			var v2470 = v2450;
			if (!select(v289, true, (signature_[21u].w != 0u))) {
				let v2471 = neighbor_count_[v72];
				var v2472 = v2450;
				var v2473 = v2449;
				var v2474 = v2448;
				if (v2471 == 4294967295u) {
					let v2475 = signature_[22u].z;
					let v2476 = v2475 + v33;
					let v2477 = point_[v2476];
					let v2478 = (v2477.w + 2654435769u);
					let v2479 = (((v2478 >> 16u) ^ v2478) * 2246822507u);
					let v2480 = (((v2479 >> 13u) ^ v2479) * 3266489909u);
					let v2481 = ((v2480 >> 16u) ^ v2480);
					let v2482 = ((v36 * 3e+01f) * 0.577f);
					let v2483 = (v2482 * ((f32((v2481 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2484 = (v2482 * ((f32(((v2481 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2485 = (v2482 * ((f32(((v2480 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2486 = min(max((1f - (((v2448 * v2485) + ((v2450 * v2483) + (v2449 * v2484))) / max(((v2485 * v2485) + ((v2483 * v2483) + (v2484 * v2484))), 1e-30f))), 0f), 1f);
					v2472 = (v2450 + (v2483 * v2486));
					v2473 = (v2449 + (v2484 * v2486));
					v2474 = (v2448 + (v2485 * v2486));
				}
				let v2487 = (v44 + (v384 * v2472));
				let v2488 = (v45 + (v384 * v2473));
				let v2489 = (v46 + (v384 * v2474));
				let v2490 = bitcast<f32>(signature_[1u].y);
				let v2491 = (v36 * 0.98f);
				var v2492 = v2489;
				var v2493 = v2488;
				var v2494 = v2487;
				var v2495 = v2474;
				var v2496 = v2473;
				var v2497 = v2472;
				if v292 {
					let v2498 = bitcast<f32>(signature_[6u].x);
					let v2499 = bitcast<f32>(signature_[6u].y);
					let v2500 = bitcast<f32>(signature_[6u].z);
					let v2501 = (((v2498 * v2498) + (v2499 * v2499)) + (v2500 * v2500));
					var v2502 = f32();
					var v2503 = f32();
					var v2504 = f32();
					var v2505 = f32();
					var v2506 = f32();
					var v2507 = f32();
					var v2508 = f32();
					var v2509 = f32();
					var v2510 = f32();
					var v2511 = true;
					if (!((abs(v2490) * v2501) < 1e-20f)) {
						let v2512 = sqrt(v2501);
						let v2513 = (v2512 * (-v2490));
						let v2514 = (1f / v2512);
						let v2515 = (v2498 * v2514);
						let v2516 = (v2499 * v2514);
						let v2517 = (v2500 * v2514);
						let v2518 = (abs(v2513) < 0.03f);
						var v2519 = f32();
						var v2520 = true;
						if (!v2518) {
							v2519 = sin(v2513);
							v2520 = false;
						}
						var v2521 = v2519;
						if v2520 {
							v2521 = (v2513 * (1f - ((v2513 * v2513) / 6f)));
						}
						let v2522 = select((1f - cos(v2513)), (v2513 * (v2521 * 0.5f)), v2518);
						let v2523 = bitcast<f32>(signature_[2u].y);
						let v2524 = bitcast<f32>(signature_[2u].z);
						let v2525 = bitcast<f32>(signature_[2u].w);
						let v2526 = ((v2516 * v2525) - (v2517 * v2524));
						let v2527 = ((v2517 * v2523) - (v2515 * v2525));
						let v2528 = ((v2515 * v2524) - (v2516 * v2523));
						let v2529 = bitcast<f32>(signature_[3u].x);
						let v2530 = bitcast<f32>(signature_[3u].y);
						let v2531 = bitcast<f32>(signature_[3u].z);
						let v2532 = ((v2516 * v2531) - (v2517 * v2530));
						let v2533 = ((v2517 * v2529) - (v2515 * v2531));
						let v2534 = ((v2515 * v2530) - (v2516 * v2529));
						let v2535 = bitcast<f32>(signature_[3u].w);
						let v2536 = bitcast<f32>(signature_[4u].x);
						let v2537 = bitcast<f32>(signature_[4u].y);
						let v2538 = ((v2516 * v2537) - (v2517 * v2536));
						let v2539 = ((v2517 * v2535) - (v2515 * v2537));
						let v2540 = ((v2515 * v2536) - (v2516 * v2535));
						v2502 = ((v2537 + (v2521 * v2540)) + (v2522 * ((v2515 * v2539) - (v2516 * v2538))));
						v2503 = ((v2536 + (v2521 * v2539)) + (v2522 * ((v2517 * v2538) - (v2515 * v2540))));
						v2504 = ((v2535 + (v2521 * v2538)) + (v2522 * ((v2516 * v2540) - (v2517 * v2539))));
						v2505 = ((v2531 + (v2521 * v2534)) + (v2522 * ((v2515 * v2533) - (v2516 * v2532))));
						v2506 = ((v2530 + (v2521 * v2533)) + (v2522 * ((v2517 * v2532) - (v2515 * v2534))));
						v2507 = ((v2529 + (v2521 * v2532)) + (v2522 * ((v2516 * v2534) - (v2517 * v2533))));
						v2508 = ((v2523 + (v2521 * v2526)) + (v2522 * ((v2516 * v2528) - (v2517 * v2527))));
						v2509 = ((v2524 + (v2521 * v2527)) + (v2522 * ((v2517 * v2526) - (v2515 * v2528))));
						v2510 = ((v2525 + (v2521 * v2528)) + (v2522 * ((v2515 * v2527) - (v2516 * v2526))));
						v2511 = false;
					}
					var v2541 = v2510;
					var v2542 = v2509;
					var v2543 = v2508;
					var v2544 = v2507;
					var v2545 = v2506;
					var v2546 = v2505;
					var v2547 = v2504;
					var v2548 = v2503;
					var v2549 = v2502;
					if v2511 {
						v2541 = bitcast<f32>(signature_[2u].w);
						v2542 = bitcast<f32>(signature_[2u].z);
						v2543 = bitcast<f32>(signature_[2u].y);
						v2544 = bitcast<f32>(signature_[3u].x);
						v2545 = bitcast<f32>(signature_[3u].y);
						v2546 = bitcast<f32>(signature_[3u].z);
						v2547 = bitcast<f32>(signature_[3u].w);
						v2548 = bitcast<f32>(signature_[4u].x);
						v2549 = bitcast<f32>(signature_[4u].y);
					}
					let v2550 = bitcast<f32>(signature_[5u].y);
					let v2551 = bitcast<f32>(signature_[5u].z);
					let v2552 = bitcast<f32>(signature_[5u].w);
					let v2553 = (bitcast<f32>(signature_[4u].z) - (v2490 * v2550));
					let v2554 = (bitcast<f32>(signature_[4u].w) - (v2490 * v2551));
					let v2555 = (bitcast<f32>(signature_[5u].x) - (v2490 * v2552));
					let v2556 = (v2487 - v2553);
					let v2557 = (v2488 - v2554);
					let v2558 = (v2489 - v2555);
					let v2559 = (((v2543 * v2556) + (v2542 * v2557)) + (v2541 * v2558));
					let v2560 = (((v2544 * v2556) + (v2545 * v2557)) + (v2546 * v2558));
					let v2561 = (((v2547 * v2556) + (v2548 * v2557)) + (v2549 * v2558));
					let v2562 = max((bitcast<f32>(signature_[6u].w) - v2491), 0f);
					let v2563 = max((bitcast<f32>(signature_[7u].x) - v2491), 0f);
					let v2564 = max((bitcast<f32>(signature_[7u].y) - v2491), 0f);
					let v2565 = min(max(v2559, (-v2562)), v2562);
					let v2566 = min(max(v2560, (-v2563)), v2563);
					let v2567 = min(max(v2561, (-v2564)), v2564);
					let v2568 = (v2565 == v2559);
					let v2569 = (v2566 == v2560);
					let v2570 = (v2567 == v2561);
					var v2571 = v2489;
					var v2572 = v2488;
					var v2573 = v2487;
					var v2574 = v2474;
					var v2575 = v2473;
					var v2576 = v2472;
					if (!((v2568 & v2569) & v2570)) {
						let v2577 = ((v2547 * v2567) + ((v2543 * v2565) + (v2544 * v2566)));
						let v2578 = ((v2548 * v2567) + ((v2542 * v2565) + (v2545 * v2566)));
						let v2579 = ((v2549 * v2567) + ((v2541 * v2565) + (v2546 * v2566)));
						let v2580 = (v2550 + ((v2499 * v2579) - (v2500 * v2578)));
						let v2581 = (v2551 + ((v2500 * v2577) - (v2498 * v2579)));
						let v2582 = (v2552 + ((v2498 * v2578) - (v2499 * v2577)));
						let v2583 = (v2472 - v2580);
						let v2584 = (v2473 - v2581);
						let v2585 = (v2474 - v2582);
						let v2586 = (select((-0f), 1f, v2568) * ((v2541 * v2585) + ((v2543 * v2583) + (v2542 * v2584))));
						let v2587 = (select((-0f), 1f, v2569) * ((v2546 * v2585) + ((v2544 * v2583) + (v2545 * v2584))));
						let v2588 = (select((-0f), 1f, v2570) * ((v2549 * v2585) + ((v2547 * v2583) + (v2548 * v2584))));
						v2571 = (v2555 + v2579);
						v2572 = (v2554 + v2578);
						v2573 = (v2553 + v2577);
						v2574 = (v2582 + ((v2549 * v2588) + ((v2541 * v2586) + (v2546 * v2587))));
						v2575 = (v2581 + ((v2548 * v2588) + ((v2542 * v2586) + (v2545 * v2587))));
						v2576 = (v2580 + ((v2547 * v2588) + ((v2543 * v2586) + (v2544 * v2587))));
					}
					v2492 = v2571;
					v2493 = v2572;
					v2494 = v2573;
					v2495 = v2574;
					v2496 = v2575;
					v2497 = v2576;
				}
				var v2589 = true;
				if v370 {
					let v2590 = (v2494 - v44);
					let v2591 = (v2493 - v45);
					let v2592 = (v2492 - v46);
					let v2593 = v369 * 2u + v33;
					let v2594 = nearby_[v2593];
					let v2595 = (bitcast<f32>(v2594.y) - sqrt((((v2590 * v2590) + (v2591 * v2591)) + (v2592 * v2592))));
					var v2596 = true;
					if (!(v2595 > (v36 * select(3.2f, 2.5f, (signature_[8u].z == 0u))))) {
						let v2597 = signature_[23u].z;
						let v2598 = u32(atomicAdd(&state_[v32 * 4u + 5u], u32(1u)));
						let v2599 = v2597 * 4u + v2598;
						near_colliders_[v2599] = v33;
						v2596 = false;
					}
					var v2600 = false;
					if v2596 {
						nearby_[v2593].y = bitcast<u32>(v2595);
						v2600 = true;
					}
					v2589 = v2600;
				}
				var v2601 = v2472;
				var v2602 = v2473;
				var v2603 = v2474;
				if v2589 {
					let v2604 = signature_[22u].z;
					let v2605 = v2604 + v33;
					point_[v2605].x = bitcast<u32>(v2494);
					point_[v2605].y = bitcast<u32>(v2493);
					point_[v2605].z = bitcast<u32>(v2492);
					v2601 = v2497;
					v2602 = v2496;
					v2603 = v2495;
				}
				v2468 = min(max(v2603, (-1e+15f)), 1e+15f);
				v2469 = min(max(v2602, (-1e+15f)), 1e+15f);
				v2470 = min(max(v2601, (-1e+15f)), 1e+15f);
			}
			let v2606 = signature_[24u].z;
			let v2607 = v2606 + v33;
			motion_next_[v2607] = vec4u(bitcast<u32>(v2470), bitcast<u32>(v2469), bitcast<u32>(v2468), v51.w);
		}
	}
}

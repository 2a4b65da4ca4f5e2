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
			let v62 = signature_[21u].z;
			let v63 = (signature_[21u].w == 0u);
			let v64 = select(0f, (1f / (v61 * v61)), v63);
			let v65 = signature_[16u].x;
			let v66 = v65 * 4u + v33;
			let v67 = neighbor_count_[v66];
			let v68 = signature_[15u].z;
			var v69 = 0f;
			var v70 = 0f;
			var v71 = 0f;
			var v72 = 0f;
			var v73 = 0f;
			var v74 = 0f;
			if ((v67 + 1u) >= 2u) {
				let v75 = v68 + v33;
				let v76 = neighbors_[v75 * 4u + 3u];
				let v77 = neighbors_[v75 * 4u + 2u];
				let v78 = neighbors_[v75 * 4u + 1u];
				let v79 = neighbors_[v75 * 4u];
				let v80 = signature_[17u].x;
				let v81 = (v37 * (v37 * 1e-06f));
				var v82 = v76;
				var v83 = v77;
				var v84 = v78;
				var v85 = v79;
				var v86 = 0u;
				var v87 = 0f;
				var v88 = 0f;
				var v89 = 0f;
				var v90 = 0f;
				var v91 = 0f;
				var v92 = 0f;
				var v93 = f32();
				var v94 = f32();
				var v95 = f32();
				var v96 = f32();
				var v97 = f32();
				var v98 = f32();
				loop {
					let v99 = v82;
					let v100 = v83;
					let v101 = v84;
					let v102 = v85;
					let v103 = v86;
					let v104 = v87;
					let v105 = v88;
					let v106 = v89;
					let v107 = v90;
					let v108 = v91;
					let v109 = v92;
					let v110 = (v103 + 4u);
					let v111 = (v110 < v67);
					let v112 = (!v111);
					var v113 = v102;
					var v114 = v101;
					var v115 = v100;
					var v116 = v99;
					if v111 {
						let v117 = v75 + (((v103 >> 2u) + 1u) * v80);
						let v118 = neighbors_[v117 * 4u];
						let v119 = neighbors_[v117 * 4u + 1u];
						let v120 = neighbors_[v117 * 4u + 2u];
						let v121 = neighbors_[v117 * 4u + 3u];
						v113 = v118;
						v114 = v119;
						v115 = v120;
						v116 = v121;
					}
					let v122 = v41 + v102;
					let v123 = pressure_point_[v122];
					let v124 = (bitcast<f32>(v123.x) - v44);
					let v125 = (bitcast<f32>(v123.y) - v45);
					let v126 = (bitcast<f32>(v123.z) - v46);
					let v127 = (v81 + (((v124 * v124) + (v125 * v125)) + (v126 * v126)));
					let v128 = max((1f - (v39 * (inverseSqrt(v127) * v127))), 0f);
					let v129 = (1f - (v128 * 2f));
					let v130 = ((v129 * ((v129 * ((v129 * ((v129 * ((v129 * ((v129 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v131 = ((v128 * v128) * v130);
					let v132 = (bitcast<f32>(v123.w) * v131);
					let v133 = v41 + v101;
					let v134 = pressure_point_[v133];
					let v135 = (bitcast<f32>(v134.x) - v44);
					let v136 = (bitcast<f32>(v134.y) - v45);
					let v137 = (bitcast<f32>(v134.z) - v46);
					let v138 = (v81 + (((v135 * v135) + (v136 * v136)) + (v137 * v137)));
					let v139 = max((1f - (v39 * (inverseSqrt(v138) * v138))), 0f);
					let v140 = (1f - (v139 * 2f));
					let v141 = ((v140 * ((v140 * ((v140 * ((v140 * ((v140 * ((v140 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v142 = ((v139 * v139) * v141);
					let v143 = (bitcast<f32>(v134.w) * v142);
					let v144 = v41 + v100;
					let v145 = pressure_point_[v144];
					let v146 = (bitcast<f32>(v145.x) - v44);
					let v147 = (bitcast<f32>(v145.y) - v45);
					let v148 = (bitcast<f32>(v145.z) - v46);
					let v149 = (v81 + (((v146 * v146) + (v147 * v147)) + (v148 * v148)));
					let v150 = max((1f - (v39 * (inverseSqrt(v149) * v149))), 0f);
					let v151 = (1f - (v150 * 2f));
					let v152 = ((v151 * ((v151 * ((v151 * ((v151 * ((v151 * ((v151 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v153 = ((v150 * v150) * v152);
					let v154 = (bitcast<f32>(v145.w) * v153);
					let v155 = v41 + v99;
					let v156 = pressure_point_[v155];
					let v157 = (bitcast<f32>(v156.x) - v44);
					let v158 = (bitcast<f32>(v156.y) - v45);
					let v159 = (bitcast<f32>(v156.z) - v46);
					let v160 = (v81 + (((v157 * v157) + (v158 * v158)) + (v159 * v159)));
					let v161 = max((1f - (v39 * (inverseSqrt(v160) * v160))), 0f);
					let v162 = (1f - (v161 * 2f));
					let v163 = ((v162 * ((v162 * ((v162 * ((v162 * ((v162 * ((v162 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
					let v164 = ((v161 * v161) * v163);
					let v165 = ((((v104 + (v124 * v131)) + (v135 * v142)) + (v146 * v153)) + (v157 * v164));
					let v166 = ((((v105 + (v125 * v131)) + (v136 * v142)) + (v147 * v153)) + (v158 * v164));
					let v167 = ((((v106 + (v126 * v131)) + (v137 * v142)) + (v148 * v153)) + (v159 * v164));
					let v168 = (bitcast<f32>(v156.w) * v164);
					let v169 = ((((v107 + (v124 * v132)) + (v135 * v143)) + (v146 * v154)) + (v157 * v168));
					let v170 = ((((v108 + (v125 * v132)) + (v136 * v143)) + (v147 * v154)) + (v158 * v168));
					let v171 = ((((v109 + (v126 * v132)) + (v137 * v143)) + (v148 * v154)) + (v159 * v168));
					if v112 {
						v93 = v165;
						v94 = v166;
						v95 = v167;
						v96 = v169;
						v97 = v170;
						v98 = v171;
						break;
					}
					else {
						v82 = v116;
						v83 = v115;
						v84 = v114;
						v85 = v113;
						v86 = v110;
						v87 = v165;
						v88 = v166;
						v89 = v167;
						v90 = v169;
						v91 = v170;
						v92 = v171;
						continue;
					}
				}
				v69 = v93;
				v70 = v94;
				v71 = v95;
				v72 = v96;
				v73 = v97;
				v74 = v98;
			}
			let v172 = (v38 * 0.05230768f);
			let v173 = (v172 * v69);
			let v174 = (v172 * v70);
			let v175 = (v172 * v71);
			let v176 = ((v172 * v72) + (v48 * v173));
			let v177 = ((v172 * v73) + (v48 * v174));
			let v178 = ((v172 * v74) + (v48 * v175));
			let v179 = (min(v48, v60) - (abs((v48 - v60)) * 0.7f));
			var v180 = 0f;
			if ((v51.w & 1073741824u) != 0u) {
				let v181 = bitcast<f32>(signature_[1u].z);
				let v182 = bitcast<f32>(signature_[1u].w);
				let v183 = bitcast<f32>(signature_[2u].x);
				let v184 = min(max((min((v60 * (-1.5f)), 0.008f) - v60), 0f), min((min(((v36 * 4e+02f) * sqrt((((v181 * v181) + (v182 * v182)) + (v183 * v183)))), 101f) / (v40 * v40)), 0.07f));
				v180 = v184;
			}
			let v185 = (v36 * 3.2f);
			let v186 = (signature_[8u].x != 0u);
			var v187 = 0f;
			var v188 = 0f;
			var v189 = 0f;
			var v190 = 0f;
			var v191 = 0f;
			var v192 = 0f;
			var v193 = 0f;
			var v194 = 0f;
			var v195 = 0f;
			var v196 = 0f;
			var v197 = 0f;
			var v198 = 0f;
			var v199 = 0u;
			if v186 {
				let v200 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
				let v201 = bitcast<f32>(signature_[6u].x);
				let v202 = bitcast<f32>(signature_[6u].y);
				let v203 = bitcast<f32>(signature_[6u].z);
				let v204 = (((v201 * v201) + (v202 * v202)) + (v203 * v203));
				var v205 = f32();
				var v206 = f32();
				var v207 = f32();
				var v208 = f32();
				var v209 = f32();
				var v210 = f32();
				var v211 = f32();
				var v212 = f32();
				var v213 = f32();
				var v214 = true;
				if (!((abs(v200) * v204) < 1e-20f)) {
					let v215 = sqrt(v204);
					let v216 = (v215 * (-v200));
					let v217 = (1f / v215);
					let v218 = (v201 * v217);
					let v219 = (v202 * v217);
					let v220 = (v203 * v217);
					let v221 = (abs(v216) < 0.03f);
					var v222 = f32();
					var v223 = true;
					if (!v221) {
						v222 = sin(v216);
						v223 = false;
					}
					var v224 = v222;
					if v223 {
						v224 = (v216 * (1f - ((v216 * v216) / 6f)));
					}
					let v225 = select((1f - cos(v216)), (v216 * (v224 * 0.5f)), v221);
					let v226 = bitcast<f32>(signature_[2u].y);
					let v227 = bitcast<f32>(signature_[2u].z);
					let v228 = bitcast<f32>(signature_[2u].w);
					let v229 = ((v219 * v228) - (v220 * v227));
					let v230 = ((v220 * v226) - (v218 * v228));
					let v231 = ((v218 * v227) - (v219 * v226));
					let v232 = bitcast<f32>(signature_[3u].x);
					let v233 = bitcast<f32>(signature_[3u].y);
					let v234 = bitcast<f32>(signature_[3u].z);
					let v235 = ((v219 * v234) - (v220 * v233));
					let v236 = ((v220 * v232) - (v218 * v234));
					let v237 = ((v218 * v233) - (v219 * v232));
					let v238 = bitcast<f32>(signature_[3u].w);
					let v239 = bitcast<f32>(signature_[4u].x);
					let v240 = bitcast<f32>(signature_[4u].y);
					let v241 = ((v219 * v240) - (v220 * v239));
					let v242 = ((v220 * v238) - (v218 * v240));
					let v243 = ((v218 * v239) - (v219 * v238));
					v205 = ((v240 + (v224 * v243)) + (v225 * ((v218 * v242) - (v219 * v241))));
					v206 = ((v239 + (v224 * v242)) + (v225 * ((v220 * v241) - (v218 * v243))));
					v207 = ((v238 + (v224 * v241)) + (v225 * ((v219 * v243) - (v220 * v242))));
					v208 = ((v234 + (v224 * v237)) + (v225 * ((v218 * v236) - (v219 * v235))));
					v209 = ((v233 + (v224 * v236)) + (v225 * ((v220 * v235) - (v218 * v237))));
					v210 = ((v232 + (v224 * v235)) + (v225 * ((v219 * v237) - (v220 * v236))));
					v211 = ((v226 + (v224 * v229)) + (v225 * ((v219 * v231) - (v220 * v230))));
					v212 = ((v227 + (v224 * v230)) + (v225 * ((v220 * v229) - (v218 * v231))));
					v213 = ((v228 + (v224 * v231)) + (v225 * ((v218 * v230) - (v219 * v229))));
					v214 = false;
				}
				var v244 = v213;
				var v245 = v212;
				var v246 = v211;
				var v247 = v210;
				var v248 = v209;
				var v249 = v208;
				var v250 = v207;
				var v251 = v206;
				var v252 = v205;
				if v214 {
					v244 = bitcast<f32>(signature_[2u].w);
					v245 = bitcast<f32>(signature_[2u].z);
					v246 = bitcast<f32>(signature_[2u].y);
					v247 = bitcast<f32>(signature_[3u].x);
					v248 = bitcast<f32>(signature_[3u].y);
					v249 = bitcast<f32>(signature_[3u].z);
					v250 = bitcast<f32>(signature_[3u].w);
					v251 = bitcast<f32>(signature_[4u].x);
					v252 = bitcast<f32>(signature_[4u].y);
				}
				let v253 = (v44 - (bitcast<f32>(signature_[4u].z) - (v200 * bitcast<f32>(signature_[5u].y))));
				let v254 = (v45 - (bitcast<f32>(signature_[4u].w) - (v200 * bitcast<f32>(signature_[5u].z))));
				let v255 = (v46 - (bitcast<f32>(signature_[5u].x) - (v200 * bitcast<f32>(signature_[5u].w))));
				let v256 = (((v246 * v253) + (v245 * v254)) + (v244 * v255));
				let v257 = (((v247 * v253) + (v248 * v254)) + (v249 * v255));
				let v258 = (((v250 * v253) + (v251 * v254)) + (v252 * v255));
				let v259 = (bitcast<f32>(signature_[6u].w) - v185);
				let v260 = (bitcast<f32>(signature_[7u].x) - v185);
				let v261 = (bitcast<f32>(signature_[7u].y) - v185);
				let v262 = ((((select(0u, 2u, (v257 > v260)) | u32((v257 < (-v260)))) << 2u) | (select(0u, 2u, (v256 > v259)) | u32((v256 < (-v259))))) | ((select(0u, 2u, (v258 > v261)) | u32((v258 < (-v261)))) << 4u));
				v187 = v246;
				v188 = v245;
				v189 = v244;
				v190 = v247;
				v191 = v248;
				v192 = v249;
				v193 = v250;
				v194 = v251;
				v195 = v252;
				v196 = v256;
				v197 = v257;
				v198 = v258;
				v199 = v262;
			}
			let v263 = signature_[23u].x;
			let v264 = (signature_[23u].y != 0u);
			var v265 = 0u;
			var v266 = 0u;
			var v267 = 0u;
			if v264 {
				let v268 = v263 * 2u + v33;
				let v269 = signature_[20u].x;
				let v270 = v269 + v33 * 2u;
				let v271 = nearby_[v268];
				v265 = v271.x;
				v266 = signature_[17u].x;
				v267 = v270;
			}
			let v272 = bitcast<f32>(signature_[1u].z);
			let v273 = bitcast<f32>(signature_[1u].w);
			let v274 = bitcast<f32>(signature_[2u].x);
			let v275 = bitcast<f32>(signature_[1u].x);
			let v276 = (v272 * v275);
			let v277 = (v273 * v275);
			let v278 = (v274 * v275);
			var v279 = f32();
			var v280 = f32();
			var v281 = f32();
			var v282 = true;
			if ((v265 | v199) != 0u) {
				var v283 = 0u;
				if (v199 != 0u) {
					let v284 = bitcast<f32>(signature_[6u].w);
					let v285 = bitcast<f32>(signature_[7u].x);
					let v286 = bitcast<f32>(signature_[7u].y);
					var v287 = v199;
					var v288 = 0u;
					var v289 = u32();
					loop {
						let v290 = v287;
						let v291 = v288;
						let v292 = countTrailingZeros(v290);
						let v293 = select(0f, 1f, (v292 < 2u));
						let v294 = select(0f, 1f, ((v292 & 30u) == 2u));
						let v295 = select(0f, 1f, (v292 > 3u));
						let v296 = ((v292 & 1u) == 0u);
						let v297 = select((-v295), v295, v296);
						let v298 = select((-v294), v294, v296);
						let v299 = select((-v293), v293, v296);
						let v300 = (((v286 * v295) + ((v284 * v293) + (v285 * v294))) + ((v198 * v297) + ((v196 * v299) + (v197 * v298))));
						let v301 = ((v193 * v297) + ((v187 * v299) + (v190 * v298)));
						let v302 = ((v194 * v297) + ((v188 * v299) + (v191 * v298)));
						let v303 = ((v195 * v297) + ((v189 * v299) + (v192 * v298)));
						var v304 = 0u;
						if (v291 != 0u) {
							var v305 = v291;
							var v306 = u32();
							loop {
								let v307 = v305;
								let v308 = (v307 + 4294967295u);
								let v309 = v308 * 2u;
								let v310 = stack[v309 * 4u + 4u];
								var v311 = v307;
								var v312 = true;
								if (bitcast<f32>(v310) > v300) {
									if (v307 < 5u) {
										let v313 = v307 * 2u;
										let v314 = stack[v309 * 4u + 1u];
										let v315 = stack[v309 * 4u + 2u];
										let v316 = stack[v309 * 4u + 3u];
										let v317 = stack[v309 * 4u + 4u];
										let v318 = stack[v309 * 4u + 5u];
										let v319 = stack[v309 * 4u + 6u];
										let v320 = stack[v309 * 4u + 7u];
										let v321 = stack[v309 * 4u + 8u];
										stack[v313 * 4u + 1u] = v314;
										stack[v313 * 4u + 2u] = v315;
										stack[v313 * 4u + 3u] = v316;
										stack[v313 * 4u + 4u] = v317;
										stack[v313 * 4u + 5u] = v318;
										stack[v313 * 4u + 6u] = v319;
										stack[v313 * 4u + 7u] = v320;
										stack[v313 * 4u + 8u] = v321;
									}
									v311 = 0u;
									v312 = (v308 == 0u);
								}
								if v312 {
									v306 = v311;
									break;
								}
								else {
									v305 = v308;
									continue;
								}
							}
							v304 = v306;
						}
						if (v304 < 5u) {
							let v322 = v304 * 2u;
							stack[v322 * 4u + 1u] = bitcast<u32>(v301);
							stack[v322 * 4u + 2u] = bitcast<u32>(v302);
							stack[v322 * 4u + 3u] = bitcast<u32>(v303);
							stack[v322 * 4u + 4u] = bitcast<u32>(v300);
							stack[v322 * 4u + 5u] = 1065353216u;
							stack[v322 * 4u + 6u] = 4294967295u;
							let v323 = stack[v322 * 4u + 7u];
							stack[v322 * 4u + 7u] = ((v323 & ~(255u << 0u)) | (u32(0u) << 0u));
							let v324 = stack[v322 * 4u + 7u];
							stack[v322 * 4u + 7u] = ((v324 & ~(255u << 8u)) | (u32(0u) << 8u));
							stack[v322 * 4u + 8u] = 2137108966u;
						}
						let v325 = (min(v291, 4u) + 1u);
						let v326 = ((v290 + 4294967295u) & v290);
						if (v326 == 0u) {
							v289 = v325;
							break;
						}
						else {
							v287 = v326;
							v288 = v325;
							continue;
						}
					}
					v283 = v289;
				}
				let v327 = (v265 != 0u);
				var v328 = v283;
				if v327 {
					let v329 = (v265 != 1u);
					let v330 = signature_[12u].z;
					var v331 = 0u;
					var v332 = v283;
					var v333 = u32();
					loop {
						let v334 = v331;
						let v335 = v332;
						let v336 = v267 + (v334 * v266) * 2u;
						let v337 = contacts_[v336];
						let v338 = bitcast<f32>(v337.x);
						let v339 = bitcast<f32>(v337.y);
						let v340 = bitcast<f32>(v337.z);
						let v341 = bitcast<f32>(v337.w);
						let v342 = contacts_[v336 + 1u];
						let v343 = bitcast<f32>(v342.x);
						let v344 = bitcast<f32>(v342.y);
						let v345 = bitcast<f32>(v342.z);
						var v346 = 0f;
						if v329 {
							let v347 = v330 + v342.w * 25u;
							let v348 = colliders_[v347 + 24u];
							v346 = ((bitcast<f32>(v348.y) + bitcast<f32>(v348.z)) + bitcast<f32>(v348.w));
						}
						let v349 = (((v343 * v343) + (v344 * v344)) + (v345 * v345));
						let v350 = (((v338 * v343) + (v339 * v344)) + (v340 * v345));
						let v351 = select(3e+38f, v346, (v346 > 0f));
						let v352 = u32((v349 > 0f));
						let v353 = u32(((v350 < 0f) & ((v350 * v350) > (v349 * 0.85f))));
						var v354 = 0u;
						if (v335 != 0u) {
							var v355 = v335;
							var v356 = u32();
							loop {
								let v357 = v355;
								let v358 = (v357 + 4294967295u);
								let v359 = v358 * 2u;
								let v360 = stack[v359 * 4u + 4u];
								var v361 = v357;
								var v362 = true;
								if (bitcast<f32>(v360) > v341) {
									if (v357 < 5u) {
										let v363 = v357 * 2u;
										let v364 = stack[v359 * 4u + 1u];
										let v365 = stack[v359 * 4u + 2u];
										let v366 = stack[v359 * 4u + 3u];
										let v367 = stack[v359 * 4u + 4u];
										let v368 = stack[v359 * 4u + 5u];
										let v369 = stack[v359 * 4u + 6u];
										let v370 = stack[v359 * 4u + 7u];
										let v371 = stack[v359 * 4u + 8u];
										stack[v363 * 4u + 1u] = v364;
										stack[v363 * 4u + 2u] = v365;
										stack[v363 * 4u + 3u] = v366;
										stack[v363 * 4u + 4u] = v367;
										stack[v363 * 4u + 5u] = v368;
										stack[v363 * 4u + 6u] = v369;
										stack[v363 * 4u + 7u] = v370;
										stack[v363 * 4u + 8u] = v371;
									}
									v361 = 0u;
									v362 = (v358 == 0u);
								}
								if v362 {
									v356 = v361;
									break;
								}
								else {
									v355 = v358;
									continue;
								}
							}
							v354 = v356;
						}
						if (v354 < 5u) {
							let v372 = v354 * 2u;
							stack[v372 * 4u + 1u] = bitcast<u32>(v338);
							stack[v372 * 4u + 2u] = bitcast<u32>(v339);
							stack[v372 * 4u + 3u] = bitcast<u32>(v340);
							stack[v372 * 4u + 4u] = bitcast<u32>(v341);
							stack[v372 * 4u + 5u] = 1065353216u;
							stack[v372 * 4u + 6u] = v342.w;
							let v373 = stack[v372 * 4u + 7u];
							stack[v372 * 4u + 7u] = ((v373 & ~(255u << 0u)) | (u32(v352) << 0u));
							let v374 = stack[v372 * 4u + 7u];
							stack[v372 * 4u + 7u] = ((v374 & ~(255u << 8u)) | (u32(v353) << 8u));
							stack[v372 * 4u + 8u] = bitcast<u32>(v351);
						}
						let v375 = (min(v335, 4u) + 1u);
						let v376 = (v334 + 1u);
						if (v376 == v265) {
							v333 = v375;
							break;
						}
						else {
							v331 = v376;
							v332 = v375;
							continue;
						}
					}
					v328 = v333;
				}
				stack[0u] = v328;
				if (v328 > 1u) {
					var v377 = 1u;
					loop {
						let v378 = v377;
						let v379 = v378 * 2u;
						let v380 = stack[v379 * 4u + 5u];
						let v381 = stack[v379 * 4u + 1u];
						let v382 = bitcast<f32>(v381);
						let v383 = stack[v379 * 4u + 2u];
						let v384 = bitcast<f32>(v383);
						let v385 = stack[v379 * 4u + 3u];
						let v386 = bitcast<f32>(v385);
						var v387 = bitcast<f32>(v380);
						var v388 = 0u;
						var v389 = f32();
						loop {
							let v390 = v387;
							let v391 = v388;
							let v392 = v391 * 2u;
							let v393 = stack[v392 * 4u + 1u];
							let v394 = stack[v392 * 4u + 2u];
							let v395 = stack[v392 * 4u + 3u];
							let v396 = (v390 * (1f - min(max((((((v382 * bitcast<f32>(v393)) + (v384 * bitcast<f32>(v394))) + (v386 * bitcast<f32>(v395))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v397 = (v391 + 1u);
							if (v397 == v378) {
								v389 = v396;
								break;
							}
							else {
								v387 = v396;
								v388 = v397;
								continue;
							}
						}
						stack[v379 * 4u + 5u] = bitcast<u32>(v389);
						let v398 = (v378 + 1u);
						if (v398 == v328) {
							break;
						}
						else {
							v377 = v398;
							continue;
						}
					}
				}
				let v399 = (v64 * bitcast<f32>(materials_[v56 + 1u].y));
				let v400 = (0.02615384f / v36);
				let v401 = (v40 * v40);
				let v402 = ((v401 * v275) / (v37 * bitcast<f32>(materials_[v56 + 1u].x)));
				let v403 = motion_[v50];
				var v404 = v175;
				var v405 = v174;
				var v406 = v173;
				var v407 = v178;
				var v408 = v177;
				var v409 = v176;
				var v410 = v328;
				if ((v403.w & 268435456u) != 0u) {
					var v411 = 0u;
					var v412 = 0u;
					var v413 = 0u;
					if v264 {
						let v414 = v263 * 2u + v33;
						let v415 = signature_[20u].x;
						let v416 = v415 + v33 * 2u;
						let v417 = nearby_[v414];
						v411 = v417.x;
						v412 = signature_[17u].x;
						v413 = v416;
					}
					let v418 = (v36 * 4.6f);
					let v419 = neighbor_count_[v66];
					var v420 = v175;
					var v421 = v174;
					var v422 = v173;
					var v423 = v178;
					var v424 = v177;
					var v425 = v176;
					var v426 = v328;
					if ((v419 + 4294967295u) < 4294967294u) {
						let v427 = (v411 != 0u);
						let v428 = signature_[17u].x;
						let v429 = signature_[20u].x;
						let v430 = signature_[12u].z;
						let v431 = signature_[14u].z;
						let v432 = v68 + v33;
						var v433 = 0u;
						var v434 = v175;
						var v435 = v174;
						var v436 = v173;
						var v437 = v178;
						var v438 = v177;
						var v439 = v176;
						var v440 = f32();
						var v441 = f32();
						var v442 = f32();
						var v443 = f32();
						var v444 = f32();
						var v445 = f32();
						loop {
							let v446 = v433;
							let v447 = v434;
							let v448 = v435;
							let v449 = v436;
							let v450 = v437;
							let v451 = v438;
							let v452 = v439;
							let v453 = v432 + ((v446 >> 2u) * v428);
							let v454 = v453 * 4u + (v446 & 3u);
							let v455 = neighbors_[v454];
							let v456 = v41 + v455;
							let v457 = pressure_point_[v456];
							let v458 = (bitcast<f32>(v457.x) - v44);
							let v459 = (bitcast<f32>(v457.y) - v45);
							let v460 = (bitcast<f32>(v457.z) - v46);
							var v461 = 0u;
							var v462 = 0u;
							var v463 = 0u;
							if v264 {
								let v464 = v263 * 2u + v455;
								let v465 = v429 + v455 * 2u;
								let v466 = nearby_[v464];
								v461 = v466.x;
								v462 = v428;
								v463 = v465;
							}
							var v467 = 1f;
							var v468 = 0f;
							var v469 = 0f;
							var v470 = 0f;
							var v471 = 0f;
							var v472 = 0f;
							var v473 = 0f;
							var v474 = 0u;
							var v475 = 0f;
							var v476 = 0f;
							var v477 = 0f;
							if v427 {
								let v478 = (v461 != 0u);
								var v479 = 0u;
								var v480 = 1f;
								var v481 = 0f;
								var v482 = 0f;
								var v483 = 0f;
								var v484 = 0f;
								var v485 = 0f;
								var v486 = 0f;
								var v487 = 0u;
								var v488 = 0f;
								var v489 = 0f;
								var v490 = 0f;
								var v491 = f32();
								var v492 = f32();
								var v493 = f32();
								var v494 = u32();
								var v495 = f32();
								var v496 = f32();
								var v497 = f32();
								var v498 = f32();
								var v499 = f32();
								var v500 = f32();
								var v501 = f32();
								loop {
									let v502 = v479;
									let v503 = v480;
									let v504 = v481;
									let v505 = v482;
									let v506 = v483;
									let v507 = v484;
									let v508 = v485;
									let v509 = v486;
									let v510 = v487;
									let v511 = v488;
									let v512 = v489;
									let v513 = v490;
									let v514 = v413 + (v502 * v412) * 2u;
									let v515 = contacts_[v514];
									let v516 = bitcast<f32>(v515.x);
									let v517 = bitcast<f32>(v515.y);
									let v518 = bitcast<f32>(v515.z);
									let v519 = bitcast<f32>(v515.w);
									let v520 = contacts_[v514 + 1u];
									let v521 = bitcast<f32>(v520.x);
									let v522 = bitcast<f32>(v520.y);
									let v523 = bitcast<f32>(v520.z);
									var v524 = v513;
									var v525 = v512;
									var v526 = v511;
									var v527 = v510;
									var v528 = v509;
									var v529 = v508;
									var v530 = v507;
									var v531 = v506;
									var v532 = v505;
									var v533 = v504;
									var v534 = v503;
									if v478 {
										var v535 = 0u;
										var v536 = v503;
										var v537 = v504;
										var v538 = v505;
										var v539 = v506;
										var v540 = v507;
										var v541 = v508;
										var v542 = v509;
										var v543 = v510;
										var v544 = v511;
										var v545 = v512;
										var v546 = v513;
										var v547 = f32();
										var v548 = f32();
										var v549 = f32();
										var v550 = u32();
										var v551 = f32();
										var v552 = f32();
										var v553 = f32();
										var v554 = f32();
										var v555 = f32();
										var v556 = f32();
										var v557 = f32();
										loop {
											let v558 = v535;
											let v559 = v536;
											let v560 = v537;
											let v561 = v538;
											let v562 = v539;
											let v563 = v540;
											let v564 = v541;
											let v565 = v542;
											let v566 = v543;
											let v567 = v544;
											let v568 = v545;
											let v569 = v546;
											let v570 = v463 + (v558 * v462) * 2u;
											let v571 = contacts_[v570];
											let v572 = bitcast<f32>(v571.x);
											let v573 = bitcast<f32>(v571.y);
											let v574 = bitcast<f32>(v571.z);
											let v575 = bitcast<f32>(v571.w);
											let v576 = (((v516 * v572) + (v517 * v573)) + (v518 * v574));
											var v577 = v569;
											var v578 = v568;
											var v579 = v567;
											var v580 = v566;
											var v581 = v565;
											var v582 = v564;
											var v583 = v563;
											var v584 = v562;
											var v585 = v561;
											var v586 = v560;
											var v587 = v559;
											if ((!(((v519 + v575) + (((v458 * (v516 - v572)) + (v459 * (v517 - v573))) + (v460 * (v518 - v574)))) >= 0f)) & (!(min(v519, v575) <= 0f))) {
												let v588 = contacts_[v570 + 1u];
												var v589 = v559;
												var v590 = v560;
												var v591 = v561;
												var v592 = v562;
												var v593 = v563;
												var v594 = v564;
												var v595 = v565;
												var v596 = v566;
												var v597 = v567;
												var v598 = v568;
												var v599 = v569;
												if ((v520.w == v588.w) & (v576 < v559)) {
													v589 = v576;
													v590 = v516;
													v591 = v517;
													v592 = v518;
													v593 = v521;
													v594 = v522;
													v595 = v523;
													v596 = v520.w;
													v597 = v572;
													v598 = v573;
													v599 = v574;
												}
												v577 = v599;
												v578 = v598;
												v579 = v597;
												v580 = v596;
												v581 = v595;
												v582 = v594;
												v583 = v593;
												v584 = v592;
												v585 = v591;
												v586 = v590;
												v587 = v589;
											}
											let v600 = (v558 + 1u);
											if (v600 == v461) {
												v547 = v577;
												v548 = v578;
												v549 = v579;
												v550 = v580;
												v551 = v581;
												v552 = v582;
												v553 = v583;
												v554 = v584;
												v555 = v585;
												v556 = v586;
												v557 = v587;
												break;
											}
											else {
												v535 = v600;
												v536 = v587;
												v537 = v586;
												v538 = v585;
												v539 = v584;
												v540 = v583;
												v541 = v582;
												v542 = v581;
												v543 = v580;
												v544 = v579;
												v545 = v578;
												v546 = v577;
												continue;
											}
										}
										v524 = v547;
										v525 = v548;
										v526 = v549;
										v527 = v550;
										v528 = v551;
										v529 = v552;
										v530 = v553;
										v531 = v554;
										v532 = v555;
										v533 = v556;
										v534 = v557;
									}
									let v601 = (v502 + 1u);
									if (v601 == v411) {
										v491 = v524;
										v492 = v525;
										v493 = v526;
										v494 = v527;
										v495 = v528;
										v496 = v529;
										v497 = v530;
										v498 = v531;
										v499 = v532;
										v500 = v533;
										v501 = v534;
										break;
									}
									else {
										v479 = v601;
										v480 = v534;
										v481 = v533;
										v482 = v532;
										v483 = v531;
										v484 = v530;
										v485 = v529;
										v486 = v528;
										v487 = v527;
										v488 = v526;
										v489 = v525;
										v490 = v524;
										continue;
									}
								}
								v467 = v501;
								v468 = v500;
								v469 = v499;
								v470 = v498;
								v471 = v497;
								v472 = v496;
								v473 = v495;
								v474 = v494;
								v475 = v493;
								v476 = v492;
								v477 = v491;
							}
							var v602 = v452;
							var v603 = v451;
							var v604 = v450;
							var v605 = v449;
							var v606 = v448;
							var v607 = v447;
							if (!(v467 >= (-0.05f))) {
								let v608 = min(max((((-0.05f) - v467) * 1.6666667f), 0f), 1f);
								let v609 = max((1f - (sqrt((((v458 * v458) + (v459 * v459)) + (v460 * v460))) / v418)), 0f);
								let v610 = (v475 - (v468 * v467));
								let v611 = (v476 - (v469 * v467));
								let v612 = (v477 - (v470 * v467));
								let v613 = ((v473 * v470) + ((v472 * v469) + (v471 * v468)));
								let v614 = ((v473 * v612) + ((v471 * v610) + (v472 * v611)));
								let v615 = (v613 * v613);
								let v616 = (1f - (v609 * 2f));
								let v617 = (v609 * v609);
								let v618 = ((v616 * ((v616 * ((v616 * ((v616 * ((v616 * ((v616 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
								let v619 = ((v616 * ((v616 * ((v616 * ((v616 * ((v616 * ((v616 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
								let v620 = ((v617 * v619) * ((v608 * v608) * (-(3f - (v608 * 2f)))));
								let v621 = (v418 * (v418 * (((v609 * v617) * ((v616 * v618) + 1.4623327f)) * (((v608 * 6f) * (1f - v608)) * 1.6666667f))));
								let v622 = (((v610 * v615) + (v471 * v614)) * v621);
								let v623 = (((v611 * v615) + (v472 * v614)) * v621);
								let v624 = (((v612 * v615) + (v473 * v614)) * v621);
								let v625 = pressure_point_[v456];
								let v626 = bitcast<f32>(v625.w);
								let v627 = (v400 * (v48 + (bitcast<f32>(materials_[v56].x) * (v626 * min(max(((v626 * 4f) + 3f), 0f), 1f)))));
								let v628 = ((v458 * v620) + v622);
								let v629 = ((v459 * v620) + v623);
								let v630 = ((v460 * v620) + v624);
								let v631 = (v452 + (v628 * v627));
								let v632 = (v451 + (v629 * v627));
								let v633 = (v450 + (v630 * v627));
								let v634 = (v449 + (v400 * v628));
								let v635 = (v448 + (v400 * v629));
								let v636 = (v447 + (v400 * v630));
								let v637 = (bitcast<f32>(materials_[v56 + 1u].x) * (v402 * (-v627)));
								let v638 = (v622 * v637);
								let v639 = (v623 * v637);
								let v640 = (v624 * v637);
								let v641 = v430 + v474 * 25u;
								let v642 = colliders_[v641 + 22u];
								let v643 = bitcast<f32>(v642.z);
								if (!(v643 == 0f)) {
									if (!(((v640 * v640) + ((v638 * v638) + (v639 * v639))) == 0f)) {
										let v644 = colliders_[v641 + 19u];
										let v645 = colliders_[v641 + 20u];
										let v646 = (v44 - bitcast<f32>(v644.w));
										let v647 = (v45 - bitcast<f32>(v645.x));
										let v648 = (v46 - bitcast<f32>(v645.y));
										let v649 = (1f / v643);
										let v650 = (v649 * ((v639 * v648) - (v640 * v647)));
										let v651 = (v649 * ((v640 * v646) - (v638 * v648)));
										let v652 = (v649 * ((v638 * v647) - (v639 * v646)));
										let v653 = v431 * 2u + v474 * 31u;
										let v654 = wide_from_float(min(max((v638 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v655 = u32(atomicAdd(&impulse_sums_[v653 * 2u], i32(v654.x)));
										let v656 = (u32((v655 > (v654.x ^ 4294967295u))) + vec2u(v654.y >> 0u, 0u).x);
										if (v656 != 0u) {
											atomicAdd(&impulse_sums_[v653 * 2u + 1u], i32(v656));
										}
										let v657 = wide_from_float(min(max((v639 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v658 = u32(atomicAdd(&impulse_sums_[v653 * 2u + 2u], i32(v657.x)));
										let v659 = (u32((v658 > (v657.x ^ 4294967295u))) + vec2u(v657.y >> 0u, 0u).x);
										if (v659 != 0u) {
											atomicAdd(&impulse_sums_[v653 * 2u + 3u], i32(v659));
										}
										let v660 = wide_from_float(min(max((v640 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v661 = u32(atomicAdd(&impulse_sums_[v653 * 2u + 4u], i32(v660.x)));
										let v662 = (u32((v661 > (v660.x ^ 4294967295u))) + vec2u(v660.y >> 0u, 0u).x);
										if (v662 != 0u) {
											atomicAdd(&impulse_sums_[v653 * 2u + 5u], i32(v662));
										}
										let v663 = wide_from_float(min(max((v650 * 16777216f), (-1e+15f)), 1e+15f));
										let v664 = u32(atomicAdd(&impulse_sums_[v653 * 2u + 6u], i32(v663.x)));
										let v665 = (u32((v664 > (v663.x ^ 4294967295u))) + vec2u(v663.y >> 0u, 0u).x);
										if (v665 != 0u) {
											atomicAdd(&impulse_sums_[v653 * 2u + 7u], i32(v665));
										}
										let v666 = wide_from_float(min(max((v651 * 16777216f), (-1e+15f)), 1e+15f));
										let v667 = u32(atomicAdd(&impulse_sums_[v653 * 2u + 8u], i32(v666.x)));
										let v668 = (u32((v667 > (v666.x ^ 4294967295u))) + vec2u(v666.y >> 0u, 0u).x);
										if (v668 != 0u) {
											atomicAdd(&impulse_sums_[v653 * 2u + 9u], i32(v668));
										}
										let v669 = wide_from_float(min(max((v652 * 16777216f), (-1e+15f)), 1e+15f));
										let v670 = u32(atomicAdd(&impulse_sums_[v653 * 2u + 10u], i32(v669.x)));
										let v671 = (u32((v670 > (v669.x ^ 4294967295u))) + vec2u(v669.y >> 0u, 0u).x);
										if (v671 != 0u) {
											atomicAdd(&impulse_sums_[v653 * 2u + 11u], i32(v671));
										}
									}
								}
								v602 = v631;
								v603 = v632;
								v604 = v633;
								v605 = v634;
								v606 = v635;
								v607 = v636;
							}
							let v672 = (v446 + 1u);
							let v673 = neighbor_count_[v66];
							if (!((v673 != 4294967295u) & (v673 > v672))) {
								v440 = v602;
								v441 = v603;
								v442 = v604;
								v443 = v605;
								v444 = v606;
								v445 = v607;
								break;
							}
							else {
								v433 = v672;
								v434 = v607;
								v435 = v606;
								v436 = v605;
								v437 = v604;
								v438 = v603;
								v439 = v602;
								continue;
							}
						}
						let v674 = stack[0u];
						v420 = v445;
						v421 = v444;
						v422 = v443;
						v423 = v442;
						v424 = v441;
						v425 = v440;
						v426 = v674;
					}
					v404 = v420;
					v405 = v421;
					v406 = v422;
					v407 = v423;
					v408 = v424;
					v409 = v425;
					v410 = v426;
				}
				let v675 = bitcast<f32>(materials_[v56].x);
				let v676 = 0u * 0x01010101u;
				local1[0u] = v676;
				local1[1u] = v676;
				local1[2u] = v676;
				local1[3u] = v676;
				local1[4u] = v676;
				local1[5u] = v676;
				local1[6u] = v676;
				local1[7u] = v676;
				let v677 = 0u * 0x01010101u;
				local0[0u] = v677;
				local0[1u] = v677;
				local0[2u] = v677;
				local0[3u] = v677;
				local0[4u] = v677;
				local0[5u] = v677;
				local0[6u] = v677;
				local0[7u] = v677;
				let v678 = (v410 != 0u);
				var v679 = 0f;
				var v680 = 0f;
				var v681 = 0f;
				var v682 = 0f;
				var v683 = 0f;
				var v684 = 0f;
				if v678 {
					let v685 = (v36 * 6.4f);
					let v686 = (v685 * v685);
					let v687 = (v36 * 4.6f);
					let v688 = (1f / v687);
					let v689 = (signature_[13u].x != 0u);
					let v690 = v68 + v33;
					let v691 = signature_[17u].x;
					let v692 = signature_[20u].z;
					let v693 = v692 + v691;
					let v694 = (v48 * 2f);
					var v695 = 0f;
					var v696 = 0f;
					var v697 = 0f;
					var v698 = 0f;
					var v699 = 1u;
					var v700 = 0f;
					var v701 = 0f;
					var v702 = f32();
					var v703 = f32();
					var v704 = f32();
					var v705 = f32();
					var v706 = f32();
					var v707 = f32();
					loop {
						let v708 = v695;
						let v709 = v696;
						let v710 = v697;
						let v711 = v698;
						let v712 = v699;
						let v713 = v700;
						let v714 = v701;
						let v715 = countTrailingZeros(v712);
						let v716 = (v712 != 0u);
						var v717 = 0f;
						var v718 = 0f;
						var v719 = 0f;
						var v720 = 1f;
						var v721 = 0f;
						var v722 = v715;
						var v723 = 0f;
						if v716 {
							var v724 = v712;
							var v725 = 0f;
							var v726 = v715;
							var v727 = 0f;
							var v728 = 1f;
							var v729 = 0f;
							var v730 = 0f;
							var v731 = 0f;
							var v732 = u32();
							var v733 = f32();
							var v734 = f32();
							var v735 = f32();
							var v736 = f32();
							var v737 = f32();
							var v738 = f32();
							loop {
								let v739 = v724;
								let v740 = v725;
								let v741 = v726;
								let v742 = v727;
								let v743 = v728;
								let v744 = v729;
								let v745 = v730;
								let v746 = v731;
								let v747 = countTrailingZeros(v739);
								let v748 = v747 * 2u;
								let v749 = stack[v748 * 4u + 1u];
								let v750 = bitcast<f32>(v749);
								let v751 = stack[v748 * 4u + 2u];
								let v752 = bitcast<f32>(v751);
								let v753 = stack[v748 * 4u + 3u];
								let v754 = bitcast<f32>(v753);
								let v755 = stack[v748 * 4u + 4u];
								let v756 = stack[v748 * 4u + 5u];
								let v757 = bitcast<f32>(v756);
								let v758 = stack[v748 * 4u + 6u];
								let v759 = stack[v748 * 4u + 8u];
								let v760 = bitcast<f32>(v759);
								let v761 = max(bitcast<f32>(v755), 0f);
								let v762 = (1u << v747);
								var v763 = v761;
								var v764 = v743;
								if (v762 != v712) {
									var v765 = (v762 ^ v712);
									var v766 = v761;
									var v767 = v743;
									var v768 = f32();
									var v769 = f32();
									loop {
										let v770 = v765;
										let v771 = v766;
										let v772 = v767;
										let v773 = countTrailingZeros(v770);
										let v774 = v773 * 2u;
										let v775 = stack[v774 * 4u + 1u];
										let v776 = stack[v774 * 4u + 2u];
										let v777 = stack[v774 * 4u + 3u];
										let v778 = stack[v774 * 4u + 4u];
										let v779 = max((-(((v750 * bitcast<f32>(v775)) + (v752 * bitcast<f32>(v776))) + (v754 * bitcast<f32>(v777)))), 0f);
										let v780 = (v771 + (max(bitcast<f32>(v778), 0f) * v779));
										let v781 = select(v772, (v772 * (v779 + 1f)), (v773 > v747));
										let v782 = ((v770 + 4294967295u) & v770);
										if (v782 == 0u) {
											v768 = v780;
											v769 = v781;
											break;
										}
										else {
											v765 = v782;
											v766 = v780;
											v767 = v781;
											continue;
										}
									}
									v763 = v768;
									v764 = v769;
								}
								let v783 = (v757 * v764);
								let v784 = (v763 * 4f);
								let v785 = (v744 + (v761 * v784));
								let v786 = (v745 + (v750 * v784));
								let v787 = (v746 + (v752 * v784));
								let v788 = (v742 + (v754 * v784));
								var v789 = true;
								if (v739 != v712) {
									let v790 = v741 * 2u;
									let v791 = stack[v790 * 4u + 8u];
									let v792 = bitcast<f32>(v791);
									var v793 = bool();
									var v794 = true;
									if (v760 == v792) {
										let v795 = stack[v790 * 4u + 6u];
										var v796 = bool();
										var v797 = true;
										if (v758 != v795) {
											v796 = (v758 < v795);
											v797 = false;
										}
										var v798 = v796;
										if v797 {
											let v799 = stack[v790 * 4u + 1u];
											let v800 = stack[v790 * 4u + 2u];
											let v801 = stack[v790 * 4u + 3u];
											v798 = (((((v750 - bitcast<f32>(v799)) * 0.31f) - (v752 - bitcast<f32>(v800))) + ((v754 - bitcast<f32>(v801)) * 0.57f)) > 0f);
										}
										v793 = v798;
										v794 = false;
									}
									var v802 = v793;
									if v794 {
										v802 = (v760 < v792);
									}
									v789 = v802;
								}
								var v803 = v741;
								var v804 = v740;
								if v789 {
									v803 = v747;
									v804 = v784;
								}
								let v805 = ((v739 + 4294967295u) & v739);
								if (v805 == 0u) {
									v732 = v803;
									v733 = v804;
									v734 = v783;
									v735 = v785;
									v736 = v786;
									v737 = v787;
									v738 = v788;
									break;
								}
								else {
									v724 = v805;
									v725 = v804;
									v726 = v803;
									v727 = v788;
									v728 = v783;
									v729 = v785;
									v730 = v786;
									v731 = v787;
									continue;
								}
							}
							v717 = v737;
							v718 = v736;
							v719 = v735;
							v720 = v734;
							v721 = v738;
							v722 = v732;
							v723 = v733;
						}
						var v806 = v713;
						var v807 = v714;
						var v808 = v711;
						var v809 = v710;
						var v810 = v709;
						var v811 = v708;
						if ((v720 > 0.01f) & (v719 < v686)) {
							let v812 = v722 * 2u;
							let v813 = stack[v812 * 4u + 1u];
							let v814 = bitcast<f32>(v813);
							let v815 = stack[v812 * 4u + 2u];
							let v816 = bitcast<f32>(v815);
							let v817 = stack[v812 * 4u + 3u];
							let v818 = bitcast<f32>(v817);
							let v819 = stack[v812 * 4u + 4u];
							let v820 = bitcast<f32>(v819);
							let v821 = neighbor_count_[v66];
							let v822 = select(v821, 0u, (v821 == 4294967295u));
							var v823 = 0f;
							var v824 = 0f;
							var v825 = 0f;
							var v826 = 0f;
							var v827 = 0f;
							var v828 = 0f;
							var v829 = 0f;
							var v830 = 0f;
							var v831 = 0f;
							var v832 = 0f;
							if (v822 != 0u) {
								let v833 = neighbors_[v690 * 4u + 3u];
								let v834 = neighbors_[v690 * 4u + 2u];
								let v835 = neighbors_[v690 * 4u + 1u];
								let v836 = neighbors_[v690 * 4u];
								let v837 = stack[v812 * 4u + 7u];
								let v838 = ((((v837 >> 8u) & 255u) & 1u) != 0u);
								let v839 = (v712 == 1u);
								var v840 = v833;
								var v841 = v834;
								var v842 = v835;
								var v843 = v836;
								var v844 = 0u;
								var v845 = 0f;
								var v846 = 0f;
								var v847 = 0f;
								var v848 = 0f;
								var v849 = 0f;
								var v850 = 0f;
								var v851 = 0f;
								var v852 = 0f;
								var v853 = 0f;
								var v854 = 0f;
								var v855 = f32();
								var v856 = f32();
								var v857 = f32();
								var v858 = f32();
								var v859 = f32();
								var v860 = f32();
								var v861 = f32();
								var v862 = f32();
								var v863 = f32();
								var v864 = f32();
								loop {
									let v865 = v840;
									let v866 = v841;
									let v867 = v842;
									let v868 = v843;
									let v869 = v844;
									let v870 = v845;
									let v871 = v846;
									let v872 = v847;
									let v873 = v848;
									let v874 = v849;
									let v875 = v850;
									let v876 = v851;
									let v877 = v852;
									let v878 = v853;
									let v879 = v854;
									let v880 = (v869 + 4u);
									let v881 = (v880 < v822);
									let v882 = (!v881);
									var v883 = v868;
									var v884 = v867;
									var v885 = v866;
									var v886 = v865;
									if v881 {
										let v887 = v690 + (((v869 >> 2u) + 1u) * v691);
										let v888 = neighbors_[v887 * 4u];
										let v889 = neighbors_[v887 * 4u + 1u];
										let v890 = neighbors_[v887 * 4u + 2u];
										let v891 = neighbors_[v887 * 4u + 3u];
										v883 = v888;
										v884 = v889;
										v885 = v890;
										v886 = v891;
									}
									let v892 = v41 + v868;
									let v893 = pressure_point_[v892];
									let v894 = bitcast<f32>(v893.w);
									let v895 = (bitcast<f32>(v893.x) - v44);
									let v896 = (bitcast<f32>(v893.y) - v45);
									let v897 = (bitcast<f32>(v893.z) - v46);
									let v898 = (v719 + (((v895 * (v718 + v895)) + (v896 * (v717 + v896))) + (v897 * (v721 + v897))));
									var v899 = f32();
									var v900 = f32();
									var v901 = f32();
									var v902 = f32();
									var v903 = f32();
									var v904 = f32();
									var v905 = f32();
									var v906 = f32();
									var v907 = f32();
									var v908 = f32();
									var v909 = true;
									if v689 {
										let v910 = v692 + v868;
										let v911 = nearest_walls_[v910];
										let v912 = bitcast<f32>(v911.x);
										let v913 = bitcast<f32>(v911.y);
										let v914 = bitcast<f32>(v911.z);
										let v915 = bitcast<f32>(v911.w);
										let v916 = v693 + v868;
										let v917 = nearest_walls_[v916];
										let v918 = bitcast<f32>(v917.x);
										let v919 = bitcast<f32>(v917.y);
										let v920 = bitcast<f32>(v917.z);
										let v921 = bitcast<f32>(v917.w);
										let v922 = (v820 + (((v814 * v895) + (v816 * v896)) + (v818 * v897)));
										let v923 = (((v814 * v912) + (v816 * v913)) + (v818 * v914));
										var v924 = v923;
										if v838 {
											v924 = max(v923, ((min(max((((((v912 * v912) + (v913 * v913)) + (v914 * v914)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v925 = (v915 - v922);
										let v926 = (((v814 * v918) + (v816 * v919)) + (v818 * v920));
										var v927 = v926;
										if v838 {
											v927 = max(v926, ((min(max((((((v918 * v918) + (v919 * v919)) + (v920 * v920)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v928 = max(v924, v927);
										let v929 = min(max(((v928 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v930 = (v925 + (v929 * ((v921 - v915) * min(max(((v928 - v924) * 1e+20f), 0f), 1f))));
										let v931 = max(v930, (v929 * v930));
										var v932 = v879;
										var v933 = v878;
										var v934 = v877;
										var v935 = v876;
										var v936 = v875;
										var v937 = v874;
										var v938 = v873;
										var v939 = v872;
										var v940 = v871;
										var v941 = v870;
										var v942 = 0f;
										if v839 {
											let v943 = (min(max(((v924 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v931 - v925) * 1e+20f), 0f), 1f));
											var v944 = v870;
											var v945 = v871;
											var v946 = v872;
											var v947 = v873;
											var v948 = v874;
											var v949 = v875;
											var v950 = v876;
											var v951 = v877;
											var v952 = v878;
											var v953 = v879;
											if (v943 > 0f) {
												let v954 = max((1f - (v688 * sqrt(max((v898 + (v723 * v925)), 0f)))), 0f);
												let v955 = (1f - (v954 * 2f));
												let v956 = ((v955 * ((v955 * ((v955 * ((v955 * ((v955 * ((v955 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v957 = (((v954 * v954) * v956) * v943);
												let v958 = ((v48 * v957) + (v894 * v957));
												v944 = (v870 + (v925 * v957));
												v945 = (v871 + (v897 * v957));
												v946 = (v872 + (v896 * v957));
												v947 = (v873 + (v895 * v957));
												v948 = (v874 + v957);
												v949 = (v875 + v958);
												v950 = (v876 + (v925 * v958));
												v951 = (v877 + (v897 * v958));
												v952 = (v878 + (v896 * v958));
												v953 = (v879 + (v895 * v958));
											}
											v932 = v953;
											v933 = v952;
											v934 = v951;
											v935 = v950;
											v936 = v949;
											v937 = v948;
											v938 = v947;
											v939 = v946;
											v940 = v945;
											v941 = v944;
											v942 = v943;
										}
										let v959 = max((1f - (v688 * sqrt(max((v898 + (v723 * v931)), 0f)))), 0f);
										let v960 = (1f - (v959 * 2f));
										let v961 = ((v960 * ((v960 * ((v960 * ((v960 * ((v960 * ((v960 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v962 = (((v959 * v959) * v961) * (1f - v942));
										let v963 = ((v48 * v962) + (v894 * v962));
										v899 = (v941 + (v931 * v962));
										v900 = (v940 + (v897 * v962));
										v901 = (v939 + (v896 * v962));
										v902 = (v938 + (v895 * v962));
										v903 = (v937 + v962);
										v904 = (v936 + v963);
										v905 = (v935 + (v931 * v963));
										v906 = (v934 + (v897 * v963));
										v907 = (v933 + (v896 * v963));
										v908 = (v932 + (v895 * v963));
										v909 = false;
									}
									var v964 = v908;
									var v965 = v907;
									var v966 = v906;
									var v967 = v905;
									var v968 = v904;
									var v969 = v903;
									var v970 = v902;
									var v971 = v901;
									var v972 = v900;
									var v973 = v899;
									if v909 {
										let v974 = max((1f - (v688 * sqrt(max((v898 + 0f), 0f)))), 0f);
										let v975 = (1f - (v974 * 2f));
										let v976 = ((v975 * ((v975 * ((v975 * ((v975 * ((v975 * ((v975 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v977 = ((v974 * v974) * v976);
										let v978 = ((v48 * v977) + (v894 * v977));
										v964 = (v879 + (v895 * v978));
										v965 = (v878 + (v896 * v978));
										v966 = (v877 + (v897 * v978));
										v967 = (v876 + (v978 * 0f));
										v968 = (v875 + v978);
										v969 = (v874 + v977);
										v970 = (v873 + (v895 * v977));
										v971 = (v872 + (v896 * v977));
										v972 = (v871 + (v897 * v977));
										v973 = (v870 + (v977 * 0f));
									}
									let v979 = v41 + v867;
									let v980 = pressure_point_[v979];
									let v981 = bitcast<f32>(v980.w);
									let v982 = (bitcast<f32>(v980.x) - v44);
									let v983 = (bitcast<f32>(v980.y) - v45);
									let v984 = (bitcast<f32>(v980.z) - v46);
									let v985 = (v719 + (((v982 * (v718 + v982)) + (v983 * (v717 + v983))) + (v984 * (v721 + v984))));
									var v986 = f32();
									var v987 = f32();
									var v988 = f32();
									var v989 = f32();
									var v990 = f32();
									var v991 = f32();
									var v992 = f32();
									var v993 = f32();
									var v994 = f32();
									var v995 = f32();
									var v996 = true;
									if v689 {
										let v997 = v692 + v867;
										let v998 = nearest_walls_[v997];
										let v999 = bitcast<f32>(v998.x);
										let v1000 = bitcast<f32>(v998.y);
										let v1001 = bitcast<f32>(v998.z);
										let v1002 = bitcast<f32>(v998.w);
										let v1003 = v693 + v867;
										let v1004 = nearest_walls_[v1003];
										let v1005 = bitcast<f32>(v1004.x);
										let v1006 = bitcast<f32>(v1004.y);
										let v1007 = bitcast<f32>(v1004.z);
										let v1008 = bitcast<f32>(v1004.w);
										let v1009 = (v820 + (((v814 * v982) + (v816 * v983)) + (v818 * v984)));
										let v1010 = (((v814 * v999) + (v816 * v1000)) + (v818 * v1001));
										var v1011 = v1010;
										if v838 {
											v1011 = max(v1010, ((min(max((((((v999 * v999) + (v1000 * v1000)) + (v1001 * v1001)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1012 = (v1002 - v1009);
										let v1013 = (((v814 * v1005) + (v816 * v1006)) + (v818 * v1007));
										var v1014 = v1013;
										if v838 {
											v1014 = max(v1013, ((min(max((((((v1005 * v1005) + (v1006 * v1006)) + (v1007 * v1007)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1015 = max(v1011, v1014);
										let v1016 = min(max(((v1015 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1017 = (v1012 + (v1016 * ((v1008 - v1002) * min(max(((v1015 - v1011) * 1e+20f), 0f), 1f))));
										let v1018 = max(v1017, (v1016 * v1017));
										var v1019 = v964;
										var v1020 = v965;
										var v1021 = v966;
										var v1022 = v967;
										var v1023 = v968;
										var v1024 = v969;
										var v1025 = v970;
										var v1026 = v971;
										var v1027 = v972;
										var v1028 = v973;
										var v1029 = 0f;
										if v839 {
											let v1030 = (min(max(((v1011 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1018 - v1012) * 1e+20f), 0f), 1f));
											var v1031 = v973;
											var v1032 = v972;
											var v1033 = v971;
											var v1034 = v970;
											var v1035 = v969;
											var v1036 = v968;
											var v1037 = v967;
											var v1038 = v966;
											var v1039 = v965;
											var v1040 = v964;
											if (v1030 > 0f) {
												let v1041 = max((1f - (v688 * sqrt(max((v985 + (v723 * v1012)), 0f)))), 0f);
												let v1042 = (1f - (v1041 * 2f));
												let v1043 = ((v1042 * ((v1042 * ((v1042 * ((v1042 * ((v1042 * ((v1042 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1044 = (((v1041 * v1041) * v1043) * v1030);
												let v1045 = ((v48 * v1044) + (v981 * v1044));
												v1031 = (v973 + (v1012 * v1044));
												v1032 = (v972 + (v984 * v1044));
												v1033 = (v971 + (v983 * v1044));
												v1034 = (v970 + (v982 * v1044));
												v1035 = (v969 + v1044);
												v1036 = (v968 + v1045);
												v1037 = (v967 + (v1012 * v1045));
												v1038 = (v966 + (v984 * v1045));
												v1039 = (v965 + (v983 * v1045));
												v1040 = (v964 + (v982 * v1045));
											}
											v1019 = v1040;
											v1020 = v1039;
											v1021 = v1038;
											v1022 = v1037;
											v1023 = v1036;
											v1024 = v1035;
											v1025 = v1034;
											v1026 = v1033;
											v1027 = v1032;
											v1028 = v1031;
											v1029 = v1030;
										}
										let v1046 = max((1f - (v688 * sqrt(max((v985 + (v723 * v1018)), 0f)))), 0f);
										let v1047 = (1f - (v1046 * 2f));
										let v1048 = ((v1047 * ((v1047 * ((v1047 * ((v1047 * ((v1047 * ((v1047 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1049 = (((v1046 * v1046) * v1048) * (1f - v1029));
										let v1050 = ((v48 * v1049) + (v981 * v1049));
										v986 = (v1028 + (v1018 * v1049));
										v987 = (v1027 + (v984 * v1049));
										v988 = (v1026 + (v983 * v1049));
										v989 = (v1025 + (v982 * v1049));
										v990 = (v1024 + v1049);
										v991 = (v1023 + v1050);
										v992 = (v1022 + (v1018 * v1050));
										v993 = (v1021 + (v984 * v1050));
										v994 = (v1020 + (v983 * v1050));
										v995 = (v1019 + (v982 * v1050));
										v996 = false;
									}
									var v1051 = v995;
									var v1052 = v994;
									var v1053 = v993;
									var v1054 = v992;
									var v1055 = v991;
									var v1056 = v990;
									var v1057 = v989;
									var v1058 = v988;
									var v1059 = v987;
									var v1060 = v986;
									if v996 {
										let v1061 = max((1f - (v688 * sqrt(max((v985 + 0f), 0f)))), 0f);
										let v1062 = (1f - (v1061 * 2f));
										let v1063 = ((v1062 * ((v1062 * ((v1062 * ((v1062 * ((v1062 * ((v1062 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1064 = ((v1061 * v1061) * v1063);
										let v1065 = ((v48 * v1064) + (v981 * v1064));
										v1051 = (v964 + (v982 * v1065));
										v1052 = (v965 + (v983 * v1065));
										v1053 = (v966 + (v984 * v1065));
										v1054 = (v967 + (v1065 * 0f));
										v1055 = (v968 + v1065);
										v1056 = (v969 + v1064);
										v1057 = (v970 + (v982 * v1064));
										v1058 = (v971 + (v983 * v1064));
										v1059 = (v972 + (v984 * v1064));
										v1060 = (v973 + (v1064 * 0f));
									}
									let v1066 = v41 + v866;
									let v1067 = pressure_point_[v1066];
									let v1068 = bitcast<f32>(v1067.w);
									let v1069 = (bitcast<f32>(v1067.x) - v44);
									let v1070 = (bitcast<f32>(v1067.y) - v45);
									let v1071 = (bitcast<f32>(v1067.z) - v46);
									let v1072 = (v719 + (((v1069 * (v718 + v1069)) + (v1070 * (v717 + v1070))) + (v1071 * (v721 + v1071))));
									var v1073 = f32();
									var v1074 = f32();
									var v1075 = f32();
									var v1076 = f32();
									var v1077 = f32();
									var v1078 = f32();
									var v1079 = f32();
									var v1080 = f32();
									var v1081 = f32();
									var v1082 = f32();
									var v1083 = true;
									if v689 {
										let v1084 = v692 + v866;
										let v1085 = nearest_walls_[v1084];
										let v1086 = bitcast<f32>(v1085.x);
										let v1087 = bitcast<f32>(v1085.y);
										let v1088 = bitcast<f32>(v1085.z);
										let v1089 = bitcast<f32>(v1085.w);
										let v1090 = v693 + v866;
										let v1091 = nearest_walls_[v1090];
										let v1092 = bitcast<f32>(v1091.x);
										let v1093 = bitcast<f32>(v1091.y);
										let v1094 = bitcast<f32>(v1091.z);
										let v1095 = bitcast<f32>(v1091.w);
										let v1096 = (v820 + (((v814 * v1069) + (v816 * v1070)) + (v818 * v1071)));
										let v1097 = (((v814 * v1086) + (v816 * v1087)) + (v818 * v1088));
										var v1098 = v1097;
										if v838 {
											v1098 = max(v1097, ((min(max((((((v1086 * v1086) + (v1087 * v1087)) + (v1088 * v1088)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1099 = (v1089 - v1096);
										let v1100 = (((v814 * v1092) + (v816 * v1093)) + (v818 * v1094));
										var v1101 = v1100;
										if v838 {
											v1101 = max(v1100, ((min(max((((((v1092 * v1092) + (v1093 * v1093)) + (v1094 * v1094)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1102 = max(v1098, v1101);
										let v1103 = min(max(((v1102 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1104 = (v1099 + (v1103 * ((v1095 - v1089) * min(max(((v1102 - v1098) * 1e+20f), 0f), 1f))));
										let v1105 = max(v1104, (v1103 * v1104));
										var v1106 = v1051;
										var v1107 = v1052;
										var v1108 = v1053;
										var v1109 = v1054;
										var v1110 = v1055;
										var v1111 = v1056;
										var v1112 = v1057;
										var v1113 = v1058;
										var v1114 = v1059;
										var v1115 = v1060;
										var v1116 = 0f;
										if v839 {
											let v1117 = (min(max(((v1098 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1105 - v1099) * 1e+20f), 0f), 1f));
											var v1118 = v1060;
											var v1119 = v1059;
											var v1120 = v1058;
											var v1121 = v1057;
											var v1122 = v1056;
											var v1123 = v1055;
											var v1124 = v1054;
											var v1125 = v1053;
											var v1126 = v1052;
											var v1127 = v1051;
											if (v1117 > 0f) {
												let v1128 = max((1f - (v688 * sqrt(max((v1072 + (v723 * v1099)), 0f)))), 0f);
												let v1129 = (1f - (v1128 * 2f));
												let v1130 = ((v1129 * ((v1129 * ((v1129 * ((v1129 * ((v1129 * ((v1129 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1131 = (((v1128 * v1128) * v1130) * v1117);
												let v1132 = ((v48 * v1131) + (v1068 * v1131));
												v1118 = (v1060 + (v1099 * v1131));
												v1119 = (v1059 + (v1071 * v1131));
												v1120 = (v1058 + (v1070 * v1131));
												v1121 = (v1057 + (v1069 * v1131));
												v1122 = (v1056 + v1131);
												v1123 = (v1055 + v1132);
												v1124 = (v1054 + (v1099 * v1132));
												v1125 = (v1053 + (v1071 * v1132));
												v1126 = (v1052 + (v1070 * v1132));
												v1127 = (v1051 + (v1069 * v1132));
											}
											v1106 = v1127;
											v1107 = v1126;
											v1108 = v1125;
											v1109 = v1124;
											v1110 = v1123;
											v1111 = v1122;
											v1112 = v1121;
											v1113 = v1120;
											v1114 = v1119;
											v1115 = v1118;
											v1116 = v1117;
										}
										let v1133 = max((1f - (v688 * sqrt(max((v1072 + (v723 * v1105)), 0f)))), 0f);
										let v1134 = (1f - (v1133 * 2f));
										let v1135 = ((v1134 * ((v1134 * ((v1134 * ((v1134 * ((v1134 * ((v1134 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1136 = (((v1133 * v1133) * v1135) * (1f - v1116));
										let v1137 = ((v48 * v1136) + (v1068 * v1136));
										v1073 = (v1115 + (v1105 * v1136));
										v1074 = (v1114 + (v1071 * v1136));
										v1075 = (v1113 + (v1070 * v1136));
										v1076 = (v1112 + (v1069 * v1136));
										v1077 = (v1111 + v1136);
										v1078 = (v1110 + v1137);
										v1079 = (v1109 + (v1105 * v1137));
										v1080 = (v1108 + (v1071 * v1137));
										v1081 = (v1107 + (v1070 * v1137));
										v1082 = (v1106 + (v1069 * v1137));
										v1083 = false;
									}
									var v1138 = v1082;
									var v1139 = v1081;
									var v1140 = v1080;
									var v1141 = v1079;
									var v1142 = v1078;
									var v1143 = v1077;
									var v1144 = v1076;
									var v1145 = v1075;
									var v1146 = v1074;
									var v1147 = v1073;
									if v1083 {
										let v1148 = max((1f - (v688 * sqrt(max((v1072 + 0f), 0f)))), 0f);
										let v1149 = (1f - (v1148 * 2f));
										let v1150 = ((v1149 * ((v1149 * ((v1149 * ((v1149 * ((v1149 * ((v1149 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1151 = ((v1148 * v1148) * v1150);
										let v1152 = ((v48 * v1151) + (v1068 * v1151));
										v1138 = (v1051 + (v1069 * v1152));
										v1139 = (v1052 + (v1070 * v1152));
										v1140 = (v1053 + (v1071 * v1152));
										v1141 = (v1054 + (v1152 * 0f));
										v1142 = (v1055 + v1152);
										v1143 = (v1056 + v1151);
										v1144 = (v1057 + (v1069 * v1151));
										v1145 = (v1058 + (v1070 * v1151));
										v1146 = (v1059 + (v1071 * v1151));
										v1147 = (v1060 + (v1151 * 0f));
									}
									let v1153 = v41 + v865;
									let v1154 = pressure_point_[v1153];
									let v1155 = bitcast<f32>(v1154.w);
									let v1156 = (bitcast<f32>(v1154.x) - v44);
									let v1157 = (bitcast<f32>(v1154.y) - v45);
									let v1158 = (bitcast<f32>(v1154.z) - v46);
									let v1159 = (v719 + (((v1156 * (v718 + v1156)) + (v1157 * (v717 + v1157))) + (v1158 * (v721 + v1158))));
									var v1160 = f32();
									var v1161 = f32();
									var v1162 = f32();
									var v1163 = f32();
									var v1164 = f32();
									var v1165 = f32();
									var v1166 = f32();
									var v1167 = f32();
									var v1168 = f32();
									var v1169 = f32();
									var v1170 = true;
									if v689 {
										let v1171 = v692 + v865;
										let v1172 = nearest_walls_[v1171];
										let v1173 = bitcast<f32>(v1172.x);
										let v1174 = bitcast<f32>(v1172.y);
										let v1175 = bitcast<f32>(v1172.z);
										let v1176 = bitcast<f32>(v1172.w);
										let v1177 = v693 + v865;
										let v1178 = nearest_walls_[v1177];
										let v1179 = bitcast<f32>(v1178.x);
										let v1180 = bitcast<f32>(v1178.y);
										let v1181 = bitcast<f32>(v1178.z);
										let v1182 = bitcast<f32>(v1178.w);
										let v1183 = (v820 + (((v814 * v1156) + (v816 * v1157)) + (v818 * v1158)));
										let v1184 = (((v814 * v1173) + (v816 * v1174)) + (v818 * v1175));
										var v1185 = v1184;
										if v838 {
											v1185 = max(v1184, ((min(max((((((v1173 * v1173) + (v1174 * v1174)) + (v1175 * v1175)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1186 = (v1176 - v1183);
										let v1187 = (((v814 * v1179) + (v816 * v1180)) + (v818 * v1181));
										var v1188 = v1187;
										if v838 {
											v1188 = max(v1187, ((min(max((((((v1179 * v1179) + (v1180 * v1180)) + (v1181 * v1181)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1189 = max(v1185, v1188);
										let v1190 = min(max(((v1189 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1191 = (v1186 + (v1190 * ((v1182 - v1176) * min(max(((v1189 - v1185) * 1e+20f), 0f), 1f))));
										let v1192 = max(v1191, (v1190 * v1191));
										var v1193 = v1138;
										var v1194 = v1139;
										var v1195 = v1140;
										var v1196 = v1141;
										var v1197 = v1142;
										var v1198 = v1143;
										var v1199 = v1144;
										var v1200 = v1145;
										var v1201 = v1146;
										var v1202 = v1147;
										var v1203 = 0f;
										if v839 {
											let v1204 = (min(max(((v1185 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1192 - v1186) * 1e+20f), 0f), 1f));
											var v1205 = v1147;
											var v1206 = v1146;
											var v1207 = v1145;
											var v1208 = v1144;
											var v1209 = v1143;
											var v1210 = v1142;
											var v1211 = v1141;
											var v1212 = v1140;
											var v1213 = v1139;
											var v1214 = v1138;
											if (v1204 > 0f) {
												let v1215 = max((1f - (v688 * sqrt(max((v1159 + (v723 * v1186)), 0f)))), 0f);
												let v1216 = (1f - (v1215 * 2f));
												let v1217 = ((v1216 * ((v1216 * ((v1216 * ((v1216 * ((v1216 * ((v1216 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1218 = (((v1215 * v1215) * v1217) * v1204);
												let v1219 = ((v48 * v1218) + (v1155 * v1218));
												v1205 = (v1147 + (v1186 * v1218));
												v1206 = (v1146 + (v1158 * v1218));
												v1207 = (v1145 + (v1157 * v1218));
												v1208 = (v1144 + (v1156 * v1218));
												v1209 = (v1143 + v1218);
												v1210 = (v1142 + v1219);
												v1211 = (v1141 + (v1186 * v1219));
												v1212 = (v1140 + (v1158 * v1219));
												v1213 = (v1139 + (v1157 * v1219));
												v1214 = (v1138 + (v1156 * v1219));
											}
											v1193 = v1214;
											v1194 = v1213;
											v1195 = v1212;
											v1196 = v1211;
											v1197 = v1210;
											v1198 = v1209;
											v1199 = v1208;
											v1200 = v1207;
											v1201 = v1206;
											v1202 = v1205;
											v1203 = v1204;
										}
										let v1220 = max((1f - (v688 * sqrt(max((v1159 + (v723 * v1192)), 0f)))), 0f);
										let v1221 = (1f - (v1220 * 2f));
										let v1222 = ((v1221 * ((v1221 * ((v1221 * ((v1221 * ((v1221 * ((v1221 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1223 = (((v1220 * v1220) * v1222) * (1f - v1203));
										let v1224 = ((v48 * v1223) + (v1155 * v1223));
										v1160 = (v1202 + (v1192 * v1223));
										v1161 = (v1201 + (v1158 * v1223));
										v1162 = (v1200 + (v1157 * v1223));
										v1163 = (v1199 + (v1156 * v1223));
										v1164 = (v1198 + v1223);
										v1165 = (v1197 + v1224);
										v1166 = (v1196 + (v1192 * v1224));
										v1167 = (v1195 + (v1158 * v1224));
										v1168 = (v1194 + (v1157 * v1224));
										v1169 = (v1193 + (v1156 * v1224));
										v1170 = false;
									}
									var v1225 = v1169;
									var v1226 = v1168;
									var v1227 = v1167;
									var v1228 = v1166;
									var v1229 = v1165;
									var v1230 = v1164;
									var v1231 = v1163;
									var v1232 = v1162;
									var v1233 = v1161;
									var v1234 = v1160;
									if v1170 {
										let v1235 = max((1f - (v688 * sqrt(max((v1159 + 0f), 0f)))), 0f);
										let v1236 = (1f - (v1235 * 2f));
										let v1237 = ((v1236 * ((v1236 * ((v1236 * ((v1236 * ((v1236 * ((v1236 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1238 = ((v1235 * v1235) * v1237);
										let v1239 = ((v48 * v1238) + (v1155 * v1238));
										v1225 = (v1138 + (v1156 * v1239));
										v1226 = (v1139 + (v1157 * v1239));
										v1227 = (v1140 + (v1158 * v1239));
										v1228 = (v1141 + (v1239 * 0f));
										v1229 = (v1142 + v1239);
										v1230 = (v1143 + v1238);
										v1231 = (v1144 + (v1156 * v1238));
										v1232 = (v1145 + (v1157 * v1238));
										v1233 = (v1146 + (v1158 * v1238));
										v1234 = (v1147 + (v1238 * 0f));
									}
									if v882 {
										v855 = v1225;
										v856 = v1226;
										v857 = v1227;
										v858 = v1228;
										v859 = v1229;
										v860 = v1230;
										v861 = v1231;
										v862 = v1232;
										v863 = v1233;
										v864 = v1234;
										break;
									}
									else {
										v840 = v886;
										v841 = v885;
										v842 = v884;
										v843 = v883;
										v844 = v880;
										v845 = v1234;
										v846 = v1233;
										v847 = v1232;
										v848 = v1231;
										v849 = v1230;
										v850 = v1229;
										v851 = v1228;
										v852 = v1227;
										v853 = v1226;
										v854 = v1225;
										continue;
									}
								}
								v823 = v864;
								v824 = v863;
								v825 = v862;
								v826 = v861;
								v827 = v860;
								v828 = v859;
								v829 = v858;
								v830 = v857;
								v831 = v856;
								v832 = v855;
							}
							let v1240 = max((1f - (sqrt(v719) / v687)), 0f);
							let v1241 = (1f - (v1240 * 2f));
							let v1242 = ((v1241 * ((v1241 * ((v1241 * ((v1241 * ((v1241 * ((v1241 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
							let v1243 = (((v1240 * v1240) * v1242) * (v675 * (1f - f32(((0u - v822) & 3u)))));
							let v1244 = ((v694 * v1243) + v828);
							let v1245 = (v713 + (v720 * v832));
							let v1246 = (v711 + (v720 * v831));
							let v1247 = (v710 + (v720 * v830));
							if v716 {
								let v1248 = (v720 * 2f);
								var v1249 = v712;
								loop {
									let v1250 = v1249;
									let v1251 = countTrailingZeros(v1250);
									let v1252 = v1251 * 2u;
									let v1253 = stack[v1252 * 4u + 1u];
									let v1254 = bitcast<f32>(v1253);
									let v1255 = stack[v1252 * 4u + 2u];
									let v1256 = bitcast<f32>(v1255);
									let v1257 = stack[v1252 * 4u + 3u];
									let v1258 = bitcast<f32>(v1257);
									let v1259 = stack[v1252 * 4u + 4u];
									let v1260 = (v1248 * (select(0f, v829, (v1251 == v722)) + ((((v832 * v1254) + (v831 * v1256)) + (v830 * v1258)) + (v1244 * max(bitcast<f32>(v1259), 0f)))));
									let v1261 = local0[v1251 + 3u];
									local0[v1251 + 3u] = bitcast<u32>((bitcast<f32>(v1261) + v1260));
									let v1262 = (1u << v1251);
									if (v1262 != v712) {
										var v1263 = (v1262 ^ v712);
										loop {
											let v1264 = v1263;
											let v1265 = countTrailingZeros(v1264);
											let v1266 = v1265 * 2u;
											let v1267 = stack[v1266 * 4u + 1u];
											let v1268 = stack[v1266 * 4u + 2u];
											let v1269 = stack[v1266 * 4u + 3u];
											let v1270 = local0[v1265 + 3u];
											local0[v1265 + 3u] = bitcast<u32>((bitcast<f32>(v1270) + (v1260 * max((-(((v1254 * bitcast<f32>(v1267)) + (v1256 * bitcast<f32>(v1268))) + (v1258 * bitcast<f32>(v1269)))), 0f))));
											let v1271 = ((v1264 + 4294967295u) & v1264);
											if (v1271 == 0u) {
												break;
											}
											else {
												v1263 = v1271;
												continue;
											}
										}
									}
									let v1272 = ((v1250 + 4294967295u) & v1250);
									if (v1272 == 0u) {
										break;
									}
									else {
										v1249 = v1272;
										continue;
									}
								}
							}
							let v1273 = (v1243 + v827);
							let v1274 = (v714 + (v720 * v826));
							let v1275 = (v709 + (v720 * v825));
							let v1276 = (v708 + (v720 * v824));
							if v716 {
								let v1277 = (v720 * 2f);
								var v1278 = v712;
								loop {
									let v1279 = v1278;
									let v1280 = countTrailingZeros(v1279);
									let v1281 = v1280 * 2u;
									let v1282 = stack[v1281 * 4u + 1u];
									let v1283 = bitcast<f32>(v1282);
									let v1284 = stack[v1281 * 4u + 2u];
									let v1285 = bitcast<f32>(v1284);
									let v1286 = stack[v1281 * 4u + 3u];
									let v1287 = bitcast<f32>(v1286);
									let v1288 = stack[v1281 * 4u + 4u];
									let v1289 = (v1277 * (select(0f, v823, (v1280 == v722)) + ((((v826 * v1283) + (v825 * v1285)) + (v824 * v1287)) + (v1273 * max(bitcast<f32>(v1288), 0f)))));
									let v1290 = local1[v1280 + 3u];
									local1[v1280 + 3u] = bitcast<u32>((bitcast<f32>(v1290) + v1289));
									let v1291 = (1u << v1280);
									if (v1291 != v712) {
										var v1292 = (v1291 ^ v712);
										loop {
											let v1293 = v1292;
											let v1294 = countTrailingZeros(v1293);
											let v1295 = v1294 * 2u;
											let v1296 = stack[v1295 * 4u + 1u];
											let v1297 = stack[v1295 * 4u + 2u];
											let v1298 = stack[v1295 * 4u + 3u];
											let v1299 = local1[v1294 + 3u];
											local1[v1294 + 3u] = bitcast<u32>((bitcast<f32>(v1299) + (v1289 * max((-(((v1283 * bitcast<f32>(v1296)) + (v1285 * bitcast<f32>(v1297))) + (v1287 * bitcast<f32>(v1298)))), 0f))));
											let v1300 = ((v1293 + 4294967295u) & v1293);
											if (v1300 == 0u) {
												break;
											}
											else {
												v1292 = v1300;
												continue;
											}
										}
									}
									let v1301 = ((v1279 + 4294967295u) & v1279);
									if (v1301 == 0u) {
										break;
									}
									else {
										v1278 = v1301;
										continue;
									}
								}
							}
							v806 = v1245;
							v807 = v1274;
							v808 = v1246;
							v809 = v1247;
							v810 = v1275;
							v811 = v1276;
						}
						let v1302 = (v712 + 1u);
						if ((v1302 >> v410) != 0u) {
							v702 = v806;
							v703 = v807;
							v704 = v808;
							v705 = v809;
							v706 = v810;
							v707 = v811;
							break;
						}
						else {
							v695 = v811;
							v696 = v810;
							v697 = v809;
							v698 = v808;
							v699 = v1302;
							v700 = v806;
							v701 = v807;
							continue;
						}
					}
					local0[1u] = bitcast<u32>(v704);
					local0[2u] = bitcast<u32>(v705);
					local1[1u] = bitcast<u32>(v706);
					local1[2u] = bitcast<u32>(v707);
					v679 = v702;
					v680 = v703;
					v681 = v704;
					v682 = v705;
					v683 = v706;
					v684 = v707;
				}
				local0[0u] = bitcast<u32>(v679);
				local1[0u] = bitcast<u32>(v680);
				let v1303 = ((-v409) - (v400 * v679));
				let v1304 = ((-v408) - (v400 * v681));
				let v1305 = ((-v407) - (v400 * v682));
				let v1306 = (v406 + (v400 * v680));
				let v1307 = (v405 + (v400 * v683));
				let v1308 = (v404 + (v400 * v684));
				var v1309 = v1305;
				var v1310 = v1304;
				var v1311 = v1303;
				var v1312 = v1308;
				var v1313 = v1307;
				var v1314 = v1306;
				if v678 {
					var v1315 = 0u;
					var v1316 = v1305;
					var v1317 = v1304;
					var v1318 = v1303;
					var v1319 = v1308;
					var v1320 = v1307;
					var v1321 = v1306;
					var v1322 = f32();
					var v1323 = f32();
					var v1324 = f32();
					var v1325 = f32();
					var v1326 = f32();
					var v1327 = f32();
					loop {
						let v1328 = v1315;
						let v1329 = v1316;
						let v1330 = v1317;
						let v1331 = v1318;
						let v1332 = v1319;
						let v1333 = v1320;
						let v1334 = v1321;
						let v1335 = v1328 * 2u;
						let v1336 = stack[v1335 * 4u + 1u];
						let v1337 = bitcast<f32>(v1336);
						let v1338 = stack[v1335 * 4u + 2u];
						let v1339 = bitcast<f32>(v1338);
						let v1340 = stack[v1335 * 4u + 3u];
						let v1341 = bitcast<f32>(v1340);
						let v1342 = local0[v1328 + 3u];
						let v1343 = (v400 * bitcast<f32>(v1342));
						let v1344 = (v1331 + (v1337 * v1343));
						let v1345 = (v1330 + (v1339 * v1343));
						let v1346 = (v1329 + (v1341 * v1343));
						let v1347 = local1[v1328 + 3u];
						let v1348 = (v400 * bitcast<f32>(v1347));
						let v1349 = (v1334 - (v1337 * v1348));
						let v1350 = (v1333 - (v1339 * v1348));
						let v1351 = (v1332 - (v1341 * v1348));
						let v1352 = (v1328 + 1u);
						if (v1352 == v410) {
							v1322 = v1344;
							v1323 = v1345;
							v1324 = v1346;
							v1325 = v1349;
							v1326 = v1350;
							v1327 = v1351;
							break;
						}
						else {
							v1315 = v1352;
							v1316 = v1346;
							v1317 = v1345;
							v1318 = v1344;
							v1319 = v1351;
							v1320 = v1350;
							v1321 = v1349;
							continue;
						}
					}
					v1309 = v1324;
					v1310 = v1323;
					v1311 = v1322;
					v1312 = v1327;
					v1313 = v1326;
					v1314 = v1325;
				}
				let v1353 = (v48 * 2f);
				let v1354 = ((v1353 * v1314) + v1311);
				let v1355 = ((v1353 * v1313) + v1310);
				let v1356 = ((v1353 * v1312) + v1309);
				var v1357 = f32();
				var v1358 = true;
				if (!(v180 > 0f)) {
					let v1359 = (1f / v401);
					let v1360 = (((v179 - (sqrt((((v1354 * v1354) + (v1355 * v1355)) + (v1356 * v1356))) * 2f)) - ((v1359 * (bitcast<f32>(signature_[17u].w) * 2f)) / v37)) - (max((v179 - (v1359 * ((v37 * 12f) * sqrt((((v272 * v272) + (v273 * v273)) + (v274 * v274)))))), 0f) * 0.11f));
					v1357 = ((min(max((2f - (sqrt((((v1314 * v1314) + (v1313 * v1313)) + (v1312 * v1312))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1360, 0f));
					v1358 = false;
				}
				var v1361 = v1357;
				if v1358 {
					v1361 = (min((0.4f / (sqrt((((v1314 * v1314) + (v1313 * v1313)) + (v1312 * v1312))) + 1e-06f)), 1f) * (-v180));
				}
				let v1362 = (v1361 * 2f);
				let v1363 = (v402 * (v1311 + (v1314 * v1362)));
				let v1364 = (v402 * (v1310 + (v1313 * v1362)));
				let v1365 = (v402 * (v1309 + (v1312 * v1362)));
				var v1366 = v1365;
				var v1367 = v1364;
				var v1368 = v1363;
				var v1369 = 0u;
				if v678 {
					let v1370 = max(v1361, 0f);
					let v1371 = (abs(v48) + 1e-12f);
					let v1372 = max(v179, 0f);
					let v1373 = (v400 * 2f);
					let v1374 = (v1372 + 1e-12f);
					let v1375 = (v1372 * v402);
					let v1376 = signature_[12u].z;
					let v1377 = signature_[14u].z;
					let v1378 = (signature_[14u].x != 0u);
					let v1379 = (0.5f / v36);
					let v1380 = (signature_[12u].w == 0u);
					let v1381 = (0.32f / v1379);
					let v1382 = (v1379 * 0.5f);
					let v1383 = bitcast<f32>(signature_[5u].y);
					let v1384 = bitcast<f32>(signature_[5u].z);
					let v1385 = bitcast<f32>(signature_[5u].w);
					let v1386 = (v275 + bitcast<f32>(signature_[1u].y));
					let v1387 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v1383 * v1386));
					let v1388 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v1384 * v1386));
					let v1389 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v1385 * v1386));
					let v1390 = bitcast<f32>(signature_[6u].x);
					let v1391 = bitcast<f32>(signature_[6u].y);
					let v1392 = bitcast<f32>(signature_[6u].z);
					let v1393 = (v1383 + ((v1391 * v1389) - (v1388 * v1392)));
					let v1394 = (v1384 + ((v1387 * v1392) - (v1390 * v1389)));
					let v1395 = (v1385 + ((v1390 * v1388) - (v1391 * v1387)));
					let v1396 = (v399 / v36);
					let v1397 = signature_[13u].z;
					var v1398 = 0u;
					var v1399 = v1365;
					var v1400 = v1364;
					var v1401 = v1363;
					var v1402 = u32();
					var v1403 = f32();
					var v1404 = f32();
					var v1405 = f32();
					loop {
						let v1406 = v1398;
						let v1407 = v1399;
						let v1408 = v1400;
						let v1409 = v1401;
						let v1410 = v1406 * 2u;
						let v1411 = stack[v1410 * 4u + 1u];
						let v1412 = bitcast<f32>(v1411);
						let v1413 = stack[v1410 * 4u + 2u];
						let v1414 = bitcast<f32>(v1413);
						let v1415 = stack[v1410 * 4u + 3u];
						let v1416 = bitcast<f32>(v1415);
						let v1417 = stack[v1410 * 4u + 4u];
						let v1418 = bitcast<f32>(v1417);
						let v1419 = stack[v1410 * 4u + 5u];
						let v1420 = bitcast<f32>(v1419);
						let v1421 = stack[v1410 * 4u + 6u];
						let v1422 = min(max(((1.25f - ((v1418 * 0.5f) / v36)) * 1.3333334f), 0f), 1f);
						let v1423 = ((v1370 * ((((v1354 * v1412) + (v1355 * v1414)) + (v1356 * v1416)) * (v402 * (v1422 * ((v1420 * 0.6666666f) * v1422))))) / v1371);
						let v1424 = (v1409 + (v1412 * v1423));
						let v1425 = (v1408 + (v1414 * v1423));
						let v1426 = (v1407 + (v1416 * v1423));
						let v1427 = ((((v1314 * v1412) + (v1313 * v1414)) + (v1312 * v1416)) * ((v1362 * v1420) * v1422));
						let v1428 = local0[v1406 + 3u];
						let v1429 = ((v402 * ((v400 * bitcast<f32>(v1428)) + v1427)) + v1423);
						let v1430 = (v1421 == 4294967295u);
						let v1431 = (!v1430);
						if v1431 {
							let v1432 = local1[v1406 + 3u];
							let v1433 = ((v1427 / v1374) + (v1373 * bitcast<f32>(v1432)));
							let v1434 = (v1375 * bitcast<f32>(materials_[v56 + 1u].x));
							let v1435 = (v1422 > 0.5f);
							let v1436 = v1376 + v1421 * 25u;
							let v1437 = colliders_[v1436 + 22u];
							let v1438 = bitcast<f32>(v1437.z);
							if (!(v1438 == 0f)) {
								let v1439 = (-v1433);
								let v1440 = (v1412 * v1439);
								let v1441 = (v1414 * v1439);
								let v1442 = (v1416 * v1439);
								let v1443 = colliders_[v1436 + 19u];
								let v1444 = colliders_[v1436 + 20u];
								let v1445 = (v44 - bitcast<f32>(v1443.w));
								let v1446 = (v45 - bitcast<f32>(v1444.x));
								let v1447 = (v46 - bitcast<f32>(v1444.y));
								let v1448 = (1f / v1438);
								let v1449 = (v1448 * ((v1442 * v1446) - (v1441 * v1447)));
								let v1450 = (v1448 * ((v1440 * v1447) - (v1442 * v1445)));
								let v1451 = (v1448 * ((v1441 * v1445) - (v1440 * v1446)));
								let v1452 = v1377 * 2u + v1421 * 31u;
								let v1453 = wide_from_float(min(max((v1440 * 16777216f), (-1e+15f)), 1e+15f));
								let v1454 = u32(atomicAdd(&impulse_sums_[v1452 * 2u + 16u], i32(v1453.x)));
								let v1455 = (u32((v1454 > (v1453.x ^ 4294967295u))) + vec2u(v1453.y >> 0u, 0u).x);
								if (v1455 != 0u) {
									atomicAdd(&impulse_sums_[v1452 * 2u + 17u], i32(v1455));
								}
								let v1456 = wide_from_float(min(max((v1441 * 16777216f), (-1e+15f)), 1e+15f));
								let v1457 = u32(atomicAdd(&impulse_sums_[v1452 * 2u + 18u], i32(v1456.x)));
								let v1458 = (u32((v1457 > (v1456.x ^ 4294967295u))) + vec2u(v1456.y >> 0u, 0u).x);
								if (v1458 != 0u) {
									atomicAdd(&impulse_sums_[v1452 * 2u + 19u], i32(v1458));
								}
								let v1459 = wide_from_float(min(max((v1442 * 16777216f), (-1e+15f)), 1e+15f));
								let v1460 = u32(atomicAdd(&impulse_sums_[v1452 * 2u + 20u], i32(v1459.x)));
								let v1461 = (u32((v1460 > (v1459.x ^ 4294967295u))) + vec2u(v1459.y >> 0u, 0u).x);
								if (v1461 != 0u) {
									atomicAdd(&impulse_sums_[v1452 * 2u + 21u], i32(v1461));
								}
								let v1462 = wide_from_float(min(max((v1449 * 16777216f), (-1e+15f)), 1e+15f));
								let v1463 = u32(atomicAdd(&impulse_sums_[v1452 * 2u + 22u], i32(v1462.x)));
								let v1464 = (u32((v1463 > (v1462.x ^ 4294967295u))) + vec2u(v1462.y >> 0u, 0u).x);
								if (v1464 != 0u) {
									atomicAdd(&impulse_sums_[v1452 * 2u + 23u], i32(v1464));
								}
								let v1465 = wide_from_float(min(max((v1450 * 16777216f), (-1e+15f)), 1e+15f));
								let v1466 = u32(atomicAdd(&impulse_sums_[v1452 * 2u + 24u], i32(v1465.x)));
								let v1467 = (u32((v1466 > (v1465.x ^ 4294967295u))) + vec2u(v1465.y >> 0u, 0u).x);
								if (v1467 != 0u) {
									atomicAdd(&impulse_sums_[v1452 * 2u + 25u], i32(v1467));
								}
								let v1468 = wide_from_float(min(max((v1451 * 16777216f), (-1e+15f)), 1e+15f));
								let v1469 = u32(atomicAdd(&impulse_sums_[v1452 * 2u + 26u], i32(v1468.x)));
								let v1470 = (u32((v1469 > (v1468.x ^ 4294967295u))) + vec2u(v1468.y >> 0u, 0u).x);
								if (v1470 != 0u) {
									atomicAdd(&impulse_sums_[v1452 * 2u + 27u], i32(v1470));
								}
								let v1471 = wide_from_float(min(max((v1433 * 16777216f), (-1e+15f)), 1e+15f));
								let v1472 = u32(atomicAdd(&impulse_sums_[v1452 * 2u + 28u], i32(v1471.x)));
								let v1473 = (u32((v1472 > (v1471.x ^ 4294967295u))) + vec2u(v1471.y >> 0u, 0u).x);
								if (v1473 != 0u) {
									atomicAdd(&impulse_sums_[v1452 * 2u + 29u], i32(v1473));
								}
								let v1474 = wide_from_float(min(max(((v1433 * v1434) * 16777216f), (-1e+15f)), 1e+15f));
								let v1475 = u32(atomicAdd(&impulse_sums_[v1452 * 2u + 30u], i32(v1474.x)));
								let v1476 = (u32((v1475 > (v1474.x ^ 4294967295u))) + vec2u(v1474.y >> 0u, 0u).x);
								if (v1476 != 0u) {
									atomicAdd(&impulse_sums_[v1452 * 2u + 31u], i32(v1476));
								}
								if v1435 {
									atomicMax(&impulse_sums_[v1452 * 2u + 54u], i32(bitcast<u32>((1f / max(v1434, 1e-20f)))));
								}
							}
						}
						let v1477 = stack[0u];
						if (v1378 & (v1477 > 1u)) {
							let v1478 = (max(v1429, 0f) * bitcast<f32>(materials_[v56 + 1u].x));
							let v1479 = v1376 + v1421 * 25u;
							let v1480 = select(v1380, true, v1430);
							let v1481 = (!v1480);
							let v1482 = v1377 * 2u + v1421 * 31u;
							var v1483 = 0u;
							loop {
								let v1484 = v1483;
								let v1485 = v1484 * 2u;
								let v1486 = stack[v1485 * 4u + 1u];
								let v1487 = bitcast<f32>(v1486);
								let v1488 = stack[v1485 * 4u + 2u];
								let v1489 = bitcast<f32>(v1488);
								let v1490 = stack[v1485 * 4u + 3u];
								let v1491 = bitcast<f32>(v1490);
								let v1492 = stack[v1485 * 4u + 4u];
								let v1493 = bitcast<f32>(v1492);
								let v1494 = stack[v1485 * 4u + 5u];
								let v1495 = bitcast<f32>(v1494);
								let v1496 = stack[v1485 * 4u + 6u];
								if (v1496 != 4294967295u) {
									let v1497 = v1376 + v1496 * 25u;
									let v1498 = colliders_[v1497 + 22u];
									if (v1498.w != 4294967295u) {
										var v1499 = v1480;
										if v1481 {
											let v1500 = colliders_[v1479 + 22u];
											var v1501 = true;
											if (v1500.w != 4294967295u) {
												var v1502 = false;
												if (v1500.w != v1498.w) {
													let v1503 = colliders_[v1479 + 22u];
													let v1504 = colliders_[v1497 + 22u];
													v1502 = (!(bitcast<f32>(v1503.z) <= bitcast<f32>(v1504.z)));
												}
												v1501 = v1502;
											}
											v1499 = v1501;
										}
										if v1499 {
											let v1505 = (((v1412 * v1487) + (v1414 * v1489)) + (v1416 * v1491));
											let v1506 = colliders_[v1497 + 23u];
											let v1507 = bitcast<f32>(v1506.z);
											let v1508 = bitcast<f32>(v1506.w);
											let v1509 = colliders_[v1497 + 24u];
											let v1510 = bitcast<f32>(v1509.x);
											let v1511 = colliders_[v1497 + 19u];
											let v1512 = colliders_[v1497 + 20u];
											let v1513 = colliders_[v1497 + 17u];
											let v1514 = colliders_[v1497 + 18u];
											let v1515 = (bitcast<f32>(v1511.w) + (((v1507 * bitcast<f32>(v1513.z)) + (v1508 * bitcast<f32>(v1514.y))) + (v1510 * bitcast<f32>(v1511.x))));
											let v1516 = (bitcast<f32>(v1512.x) + (((v1507 * bitcast<f32>(v1513.w)) + (v1508 * bitcast<f32>(v1514.z))) + (v1510 * bitcast<f32>(v1511.y))));
											let v1517 = (bitcast<f32>(v1512.y) + (((v1507 * bitcast<f32>(v1514.x)) + (v1508 * bitcast<f32>(v1514.w))) + (v1510 * bitcast<f32>(v1511.z))));
											let v1518 = (v1381 + v1493);
											let v1519 = ((v44 - (v1487 * v1518)) - v1515);
											let v1520 = ((v45 - (v1489 * v1518)) - v1516);
											let v1521 = ((v46 - (v1491 * v1518)) - v1517);
											let v1522 = (min(max(((1.25f - ((v1493 * 0.5f) / v36)) * 1.3333334f), 0f), 1f) * (v1495 * (v1382 * ((((v1487 - (v1412 * v1505)) * v1519) + ((v1489 - (v1414 * v1505)) * v1520)) + ((v1491 - (v1416 * v1505)) * v1521)))));
											let v1523 = (min(max(((1.2f - (v1379 * (v1418 - (v1493 * v1505)))) * 2.4999998f), 0f), 1f) * v1522);
											if (!(v1523 == 0f)) {
												let v1524 = (v1422 * (v1420 * v1523));
												let v1525 = v1377 * 2u + v1496 * 31u;
												let v1526 = wide_from_float(min(max(((v1412 * v1524) * 16777216f), (-1e+15f)), 1e+15f));
												let v1527 = u32(atomicAdd(&impulse_sums_[v1525 * 2u + 44u], i32(v1526.x)));
												let v1528 = (u32((v1527 > (v1526.x ^ 4294967295u))) + vec2u(v1526.y >> 0u, 0u).x);
												if (v1528 != 0u) {
													atomicAdd(&impulse_sums_[v1525 * 2u + 45u], i32(v1528));
												}
												let v1529 = wide_from_float(min(max(((v1414 * v1524) * 16777216f), (-1e+15f)), 1e+15f));
												let v1530 = u32(atomicAdd(&impulse_sums_[v1525 * 2u + 46u], i32(v1529.x)));
												let v1531 = (u32((v1530 > (v1529.x ^ 4294967295u))) + vec2u(v1529.y >> 0u, 0u).x);
												if (v1531 != 0u) {
													atomicAdd(&impulse_sums_[v1525 * 2u + 47u], i32(v1531));
												}
												let v1532 = wide_from_float(min(max(((v1416 * v1524) * 16777216f), (-1e+15f)), 1e+15f));
												let v1533 = u32(atomicAdd(&impulse_sums_[v1525 * 2u + 48u], i32(v1532.x)));
												let v1534 = (u32((v1533 > (v1532.x ^ 4294967295u))) + vec2u(v1532.y >> 0u, 0u).x);
												if (v1534 != 0u) {
													atomicAdd(&impulse_sums_[v1525 * 2u + 49u], i32(v1534));
												}
												let v1535 = wide_from_float(min(max((v1524 * 16777216f), (-1e+15f)), 1e+15f));
												let v1536 = u32(atomicAdd(&impulse_sums_[v1525 * 2u + 50u], i32(v1535.x)));
												let v1537 = (u32((v1536 > (v1535.x ^ 4294967295u))) + vec2u(v1535.y >> 0u, 0u).x);
												if (v1537 != 0u) {
													atomicAdd(&impulse_sums_[v1525 * 2u + 51u], i32(v1537));
												}
												let v1538 = (v1515 + (v1519 * 0.6666667f));
												let v1539 = (v1516 + (v1520 * 0.6666667f));
												let v1540 = (v1517 + (v1521 * 0.6666667f));
												let v1541 = (v1478 * v1523);
												let v1542 = (v1412 * v1541);
												let v1543 = (v1414 * v1541);
												let v1544 = (v1416 * v1541);
												let v1545 = colliders_[v1497 + 19u];
												let v1546 = colliders_[v1497 + 20u];
												let v1547 = (v1538 - bitcast<f32>(v1545.w));
												let v1548 = (v1539 - bitcast<f32>(v1546.x));
												let v1549 = (v1540 - bitcast<f32>(v1546.y));
												let v1550 = colliders_[v1497 + 22u];
												let v1551 = (1f / bitcast<f32>(v1550.z));
												let v1552 = (v1551 * ((v1544 * v1548) - (v1543 * v1549)));
												let v1553 = (v1551 * ((v1542 * v1549) - (v1544 * v1547)));
												let v1554 = (((v1543 * v1547) - (v1542 * v1548)) * v1551);
												let v1555 = wide_from_float(min(max((v1542 * 16777216f), (-1e+15f)), 1e+15f));
												let v1556 = u32(atomicAdd(&impulse_sums_[v1525 * 2u + 32u], i32(v1555.x)));
												let v1557 = (u32((v1556 > (v1555.x ^ 4294967295u))) + vec2u(v1555.y >> 0u, 0u).x);
												if (v1557 != 0u) {
													atomicAdd(&impulse_sums_[v1525 * 2u + 33u], i32(v1557));
												}
												let v1558 = wide_from_float(min(max((v1543 * 16777216f), (-1e+15f)), 1e+15f));
												let v1559 = u32(atomicAdd(&impulse_sums_[v1525 * 2u + 34u], i32(v1558.x)));
												let v1560 = (u32((v1559 > (v1558.x ^ 4294967295u))) + vec2u(v1558.y >> 0u, 0u).x);
												if (v1560 != 0u) {
													atomicAdd(&impulse_sums_[v1525 * 2u + 35u], i32(v1560));
												}
												let v1561 = wide_from_float(min(max((v1544 * 16777216f), (-1e+15f)), 1e+15f));
												let v1562 = u32(atomicAdd(&impulse_sums_[v1525 * 2u + 36u], i32(v1561.x)));
												let v1563 = (u32((v1562 > (v1561.x ^ 4294967295u))) + vec2u(v1561.y >> 0u, 0u).x);
												if (v1563 != 0u) {
													atomicAdd(&impulse_sums_[v1525 * 2u + 37u], i32(v1563));
												}
												let v1564 = wide_from_float(min(max((v1552 * 16777216f), (-1e+15f)), 1e+15f));
												let v1565 = u32(atomicAdd(&impulse_sums_[v1525 * 2u + 38u], i32(v1564.x)));
												let v1566 = (u32((v1565 > (v1564.x ^ 4294967295u))) + vec2u(v1564.y >> 0u, 0u).x);
												if (v1566 != 0u) {
													atomicAdd(&impulse_sums_[v1525 * 2u + 39u], i32(v1566));
												}
												let v1567 = wide_from_float(min(max((v1553 * 16777216f), (-1e+15f)), 1e+15f));
												let v1568 = u32(atomicAdd(&impulse_sums_[v1525 * 2u + 40u], i32(v1567.x)));
												let v1569 = (u32((v1568 > (v1567.x ^ 4294967295u))) + vec2u(v1567.y >> 0u, 0u).x);
												if (v1569 != 0u) {
													atomicAdd(&impulse_sums_[v1525 * 2u + 41u], i32(v1569));
												}
												let v1570 = wide_from_float(min(max((v1554 * 16777216f), (-1e+15f)), 1e+15f));
												let v1571 = u32(atomicAdd(&impulse_sums_[v1525 * 2u + 42u], i32(v1570.x)));
												let v1572 = (u32((v1571 > (v1570.x ^ 4294967295u))) + vec2u(v1570.y >> 0u, 0u).x);
												if (v1572 != 0u) {
													atomicAdd(&impulse_sums_[v1525 * 2u + 43u], i32(v1572));
												}
												let v1573 = u32(atomicLoad(&impulse_sums_[v1525 * 2u + 55u]));
												let v1574 = (1f - bitcast<f32>(v1573));
												let v1575 = (v1542 * v1574);
												let v1576 = (v1543 * v1574);
												let v1577 = (v1544 * v1574);
												if v1431 {
													let v1578 = colliders_[v1479 + 22u];
													let v1579 = bitcast<f32>(v1578.z);
													if (!(v1579 == 0f)) {
														if (!(((v1577 * v1577) + ((v1575 * v1575) + (v1576 * v1576))) == 0f)) {
															let v1580 = colliders_[v1479 + 19u];
															let v1581 = colliders_[v1479 + 20u];
															let v1582 = (v1538 - bitcast<f32>(v1580.w));
															let v1583 = (v1539 - bitcast<f32>(v1581.x));
															let v1584 = (v1540 - bitcast<f32>(v1581.y));
															let v1585 = (1f / v1579);
															let v1586 = (v1585 * ((v1576 * v1584) - (v1577 * v1583)));
															let v1587 = (v1585 * ((v1577 * v1582) - (v1575 * v1584)));
															let v1588 = (v1585 * ((v1575 * v1583) - (v1576 * v1582)));
															let v1589 = wide_from_float(min(max((v1575 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1590 = u32(atomicAdd(&impulse_sums_[v1482 * 2u], i32(v1589.x)));
															let v1591 = (u32((v1590 > (v1589.x ^ 4294967295u))) + vec2u(v1589.y >> 0u, 0u).x);
															if (v1591 != 0u) {
																atomicAdd(&impulse_sums_[v1482 * 2u + 1u], i32(v1591));
															}
															let v1592 = wide_from_float(min(max((v1576 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1593 = u32(atomicAdd(&impulse_sums_[v1482 * 2u + 2u], i32(v1592.x)));
															let v1594 = (u32((v1593 > (v1592.x ^ 4294967295u))) + vec2u(v1592.y >> 0u, 0u).x);
															if (v1594 != 0u) {
																atomicAdd(&impulse_sums_[v1482 * 2u + 3u], i32(v1594));
															}
															let v1595 = wide_from_float(min(max((v1577 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1596 = u32(atomicAdd(&impulse_sums_[v1482 * 2u + 4u], i32(v1595.x)));
															let v1597 = (u32((v1596 > (v1595.x ^ 4294967295u))) + vec2u(v1595.y >> 0u, 0u).x);
															if (v1597 != 0u) {
																atomicAdd(&impulse_sums_[v1482 * 2u + 5u], i32(v1597));
															}
															let v1598 = wide_from_float(min(max((v1586 * 16777216f), (-1e+15f)), 1e+15f));
															let v1599 = u32(atomicAdd(&impulse_sums_[v1482 * 2u + 6u], i32(v1598.x)));
															let v1600 = (u32((v1599 > (v1598.x ^ 4294967295u))) + vec2u(v1598.y >> 0u, 0u).x);
															if (v1600 != 0u) {
																atomicAdd(&impulse_sums_[v1482 * 2u + 7u], i32(v1600));
															}
															let v1601 = wide_from_float(min(max((v1587 * 16777216f), (-1e+15f)), 1e+15f));
															let v1602 = u32(atomicAdd(&impulse_sums_[v1482 * 2u + 8u], i32(v1601.x)));
															let v1603 = (u32((v1602 > (v1601.x ^ 4294967295u))) + vec2u(v1601.y >> 0u, 0u).x);
															if (v1603 != 0u) {
																atomicAdd(&impulse_sums_[v1482 * 2u + 9u], i32(v1603));
															}
															let v1604 = wide_from_float(min(max((v1588 * 16777216f), (-1e+15f)), 1e+15f));
															let v1605 = u32(atomicAdd(&impulse_sums_[v1482 * 2u + 10u], i32(v1604.x)));
															let v1606 = (u32((v1605 > (v1604.x ^ 4294967295u))) + vec2u(v1604.y >> 0u, 0u).x);
															if (v1606 != 0u) {
																atomicAdd(&impulse_sums_[v1482 * 2u + 11u], i32(v1606));
															}
														}
													}
												}
											}
										}
									}
								}
								let v1607 = (v1484 + 1u);
								let v1608 = stack[0u];
								if (v1607 >= v1608) {
									break;
								}
								else {
									v1483 = v1607;
									continue;
								}
							}
						}
						var v1609 = v1393;
						var v1610 = v1394;
						var v1611 = v1395;
						if v1431 {
							let v1612 = v1376 + v1421 * 25u;
							let v1613 = colliders_[v1612 + 20u];
							let v1614 = colliders_[v1612 + 21u];
							let v1615 = bitcast<f32>(v1614.y);
							let v1616 = bitcast<f32>(v1614.z);
							let v1617 = bitcast<f32>(v1614.w);
							let v1618 = colliders_[v1612 + 19u];
							let v1619 = (v44 - bitcast<f32>(v1618.w));
							let v1620 = (v45 - bitcast<f32>(v1613.x));
							let v1621 = (v46 - bitcast<f32>(v1613.y));
							v1609 = (bitcast<f32>(v1613.z) + ((v1616 * v1621) - (v1617 * v1620)));
							v1610 = (bitcast<f32>(v1613.w) + ((v1617 * v1619) - (v1615 * v1621)));
							v1611 = (bitcast<f32>(v1614.x) + ((v1615 * v1620) - (v1616 * v1619)));
						}
						let v1622 = (v52 - v1609);
						let v1623 = (v53 - v1610);
						let v1624 = (v54 - v1611);
						var v1625 = (-1f);
						if v1431 {
							let v1626 = v1376 + v1421 * 25u;
							let v1627 = colliders_[v1626 + 22u];
							v1625 = bitcast<f32>(v1627.x);
						}
						let v1628 = (((v1412 * v1622) + (v1414 * v1623)) + (v1416 * v1624));
						var v1629 = f32();
						var v1630 = f32();
						var v1631 = f32();
						var v1632 = true;
						if (!(v1625 < 0f)) {
							let v1633 = ((v1622 - (v1412 * v1628)) * 0.3f);
							let v1634 = ((v1623 - (v1414 * v1628)) * 0.3f);
							let v1635 = ((v1624 - (v1416 * v1628)) * 0.3f);
							let v1636 = (max(v1429, 0f) * v1625);
							let v1637 = ((v1635 * v1635) + ((v1633 * v1633) + (v1634 * v1634)));
							var v1638 = v1635;
							var v1639 = v1634;
							var v1640 = v1633;
							if (v1637 > (v1636 * v1636)) {
								let v1641 = (v1636 * inverseSqrt(v1637));
								v1638 = (v1635 * v1641);
								v1639 = (v1634 * v1641);
								v1640 = (v1633 * v1641);
							}
							v1629 = v1638;
							v1630 = v1639;
							v1631 = v1640;
							v1632 = false;
						}
						var v1642 = v1631;
						var v1643 = v1630;
						var v1644 = v1629;
						if v1632 {
							let v1645 = min(((v275 * ((v1420 * v1422) * (v1396 + (sqrt((((v1622 * v1622) + (v1623 * v1623)) + (v1624 * v1624))) * 0.003f)))) / v37), 0.3f);
							v1642 = (v1622 * v1645);
							v1643 = (v1623 * v1645);
							v1644 = (v1624 * v1645);
						}
						var v1646 = 0f;
						if v1431 {
							let v1647 = v1376 + v1421 * 25u;
							let v1648 = colliders_[v1647 + 22u];
							v1646 = select(v1422, 0f, (v1648.w == 4294967295u));
						}
						let v1649 = (v1628 * (v1646 * (-0.02f)));
						let v1650 = ((v1412 * v1649) - v1642);
						let v1651 = ((v1414 * v1649) - v1643);
						let v1652 = ((v1416 * v1649) - v1644);
						let v1653 = (v1424 + v1650);
						let v1654 = (v1425 + v1651);
						let v1655 = (v1426 + v1652);
						let v1656 = bitcast<f32>(materials_[v56 + 1u].x);
						let v1657 = (v1656 * ((v1412 * v1429) + v1650));
						let v1658 = (v1656 * ((v1414 * v1429) + v1651));
						let v1659 = (v1656 * ((v1416 * v1429) + v1652));
						if v1431 {
							let v1660 = v1376 + v1421 * 25u;
							let v1661 = colliders_[v1660 + 22u];
							let v1662 = bitcast<f32>(v1661.z);
							if (!(v1662 == 0f)) {
								if (!(((v1659 * v1659) + ((v1657 * v1657) + (v1658 * v1658))) == 0f)) {
									let v1663 = colliders_[v1660 + 19u];
									let v1664 = colliders_[v1660 + 20u];
									let v1665 = (v44 - bitcast<f32>(v1663.w));
									let v1666 = (v45 - bitcast<f32>(v1664.x));
									let v1667 = (v46 - bitcast<f32>(v1664.y));
									let v1668 = (1f / v1662);
									let v1669 = (v1668 * ((v1658 * v1667) - (v1659 * v1666)));
									let v1670 = (v1668 * ((v1659 * v1665) - (v1657 * v1667)));
									let v1671 = (v1668 * ((v1657 * v1666) - (v1658 * v1665)));
									let v1672 = v1377 * 2u + v1421 * 31u;
									let v1673 = wide_from_float(min(max((v1657 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1674 = u32(atomicAdd(&impulse_sums_[v1672 * 2u], i32(v1673.x)));
									let v1675 = (u32((v1674 > (v1673.x ^ 4294967295u))) + vec2u(v1673.y >> 0u, 0u).x);
									if (v1675 != 0u) {
										atomicAdd(&impulse_sums_[v1672 * 2u + 1u], i32(v1675));
									}
									let v1676 = wide_from_float(min(max((v1658 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1677 = u32(atomicAdd(&impulse_sums_[v1672 * 2u + 2u], i32(v1676.x)));
									let v1678 = (u32((v1677 > (v1676.x ^ 4294967295u))) + vec2u(v1676.y >> 0u, 0u).x);
									if (v1678 != 0u) {
										atomicAdd(&impulse_sums_[v1672 * 2u + 3u], i32(v1678));
									}
									let v1679 = wide_from_float(min(max((v1659 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1680 = u32(atomicAdd(&impulse_sums_[v1672 * 2u + 4u], i32(v1679.x)));
									let v1681 = (u32((v1680 > (v1679.x ^ 4294967295u))) + vec2u(v1679.y >> 0u, 0u).x);
									if (v1681 != 0u) {
										atomicAdd(&impulse_sums_[v1672 * 2u + 5u], i32(v1681));
									}
									let v1682 = wide_from_float(min(max((v1669 * 16777216f), (-1e+15f)), 1e+15f));
									let v1683 = u32(atomicAdd(&impulse_sums_[v1672 * 2u + 6u], i32(v1682.x)));
									let v1684 = (u32((v1683 > (v1682.x ^ 4294967295u))) + vec2u(v1682.y >> 0u, 0u).x);
									if (v1684 != 0u) {
										atomicAdd(&impulse_sums_[v1672 * 2u + 7u], i32(v1684));
									}
									let v1685 = wide_from_float(min(max((v1670 * 16777216f), (-1e+15f)), 1e+15f));
									let v1686 = u32(atomicAdd(&impulse_sums_[v1672 * 2u + 8u], i32(v1685.x)));
									let v1687 = (u32((v1686 > (v1685.x ^ 4294967295u))) + vec2u(v1685.y >> 0u, 0u).x);
									if (v1687 != 0u) {
										atomicAdd(&impulse_sums_[v1672 * 2u + 9u], i32(v1687));
									}
									let v1688 = wide_from_float(min(max((v1671 * 16777216f), (-1e+15f)), 1e+15f));
									let v1689 = u32(atomicAdd(&impulse_sums_[v1672 * 2u + 10u], i32(v1688.x)));
									let v1690 = (u32((v1689 > (v1688.x ^ 4294967295u))) + vec2u(v1688.y >> 0u, 0u).x);
									if (v1690 != 0u) {
										atomicAdd(&impulse_sums_[v1672 * 2u + 11u], i32(v1690));
									}
								}
							}
						}
						if (v1646 > 0f) {
							let v1691 = (v1646 * bitcast<f32>(materials_[v56 + 1u].x));
							let v1692 = v1376 + v1421 * 25u;
							let v1693 = colliders_[v1692 + 22u];
							if (v1693.w != 4294967295u) {
								let v1694 = v1397 * 2u + v1693.w * 77u;
								let v1695 = bodies_[v1694 + 4u];
								let v1696 = bodies_[v1694 + 5u];
								let v1697 = (v44 - bitcast<f32>(v1695.y));
								let v1698 = (v45 - bitcast<f32>(v1696.x));
								let v1699 = (v46 - bitcast<f32>(v1696.y));
								let v1700 = ((v1416 * v1698) - (v1414 * v1699));
								let v1701 = ((v1412 * v1699) - (v1416 * v1697));
								let v1702 = ((v1414 * v1697) - (v1412 * v1698));
								let v1703 = bodies_[v1694 + 66u];
								let v1704 = bodies_[v1694 + 67u];
								let v1705 = bodies_[v1694 + 68u];
								let v1706 = bodies_[v1694 + 69u];
								let v1707 = bodies_[v1694 + 70u];
								let v1708 = ((v1700 * (((bitcast<f32>(v1703.y) * v1700) + (v1701 * bitcast<f32>(v1705.x))) + (v1702 * bitcast<f32>(v1706.y)))) + (v1701 * (((bitcast<f32>(v1704.x) * v1700) + (v1701 * bitcast<f32>(v1705.y))) + (v1702 * bitcast<f32>(v1707.x)))));
								let v1709 = v1377 * 2u + v1421 * 31u;
								let v1710 = ((v1691 * (bitcast<f32>(v1703.x) + (v1708 + (v1702 * (((v1700 * bitcast<f32>(v1704.y)) + (v1701 * bitcast<f32>(v1706.x))) + (v1702 * bitcast<f32>(v1707.y))))))) * 16777216f);
								let v1711 = wide_from_float(min(max(v1710, (-1e+15f)), 1e+15f));
								let v1712 = u32(atomicAdd(&impulse_sums_[v1709 * 2u + 12u], i32(v1711.x)));
								let v1713 = (u32((v1712 > (v1711.x ^ 4294967295u))) + vec2u(v1711.y >> 0u, 0u).x);
								if (v1713 != 0u) {
									atomicAdd(&impulse_sums_[v1709 * 2u + 13u], i32(v1713));
								}
								let v1714 = wide_from_float(min(max((v1691 * 16777216f), (-1e+15f)), 1e+15f));
								let v1715 = u32(atomicAdd(&impulse_sums_[v1709 * 2u + 14u], i32(v1714.x)));
								let v1716 = (u32((v1715 > (v1714.x ^ 4294967295u))) + vec2u(v1714.y >> 0u, 0u).x);
								if (v1716 != 0u) {
									atomicAdd(&impulse_sums_[v1709 * 2u + 15u], i32(v1716));
								}
							}
						}
						let v1717 = (v1406 + 1u);
						let v1718 = stack[0u];
						if (v1717 >= v1718) {
							v1402 = v1718;
							v1403 = v1653;
							v1404 = v1654;
							v1405 = v1655;
							break;
						}
						else {
							v1398 = v1717;
							v1399 = v1655;
							v1400 = v1654;
							v1401 = v1653;
							continue;
						}
					}
					v1366 = v1405;
					v1367 = v1404;
					v1368 = v1403;
					v1369 = v1402;
				}
				let v1719 = (v52 + (v276 + v1368));
				let v1720 = (v53 + (v277 + v1367));
				let v1721 = (v54 + (v278 + v1366));
				var v1722 = v1721;
				var v1723 = v1720;
				var v1724 = v1719;
				var v1725 = v1369;
				if v327 {
					let v1726 = contacts_[v267 + 1u];
					let v1727 = bitcast<f32>(v1726.x);
					let v1728 = bitcast<f32>(v1726.y);
					let v1729 = bitcast<f32>(v1726.z);
					let v1730 = contacts_[v267];
					let v1731 = (((v1727 * bitcast<f32>(v1730.x)) + (v1728 * bitcast<f32>(v1730.y))) + (v1729 * bitcast<f32>(v1730.z)));
					var v1732 = v1369;
					var v1733 = v1719;
					var v1734 = v1720;
					var v1735 = v1721;
					if (v1731 < 0f) {
						let v1736 = (((v1727 * v1727) + (v1728 * v1728)) + (v1729 * v1729));
						var v1737 = v1721;
						var v1738 = v1720;
						var v1739 = v1719;
						var v1740 = v1369;
						if ((v1731 * v1731) > (v1736 * 0.85f)) {
							let v1741 = bitcast<f32>(materials_[v56 + 1u].x);
							let v1742 = (min(max((((v37 * v1736) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
							let v1743 = contacts_[v267 + 1u];
							let v1744 = signature_[12u].z;
							let v1745 = v1744 + v1743.w * 25u;
							let v1746 = colliders_[v1745 + 20u];
							let v1747 = colliders_[v1745 + 21u];
							let v1748 = bitcast<f32>(v1747.y);
							let v1749 = bitcast<f32>(v1747.z);
							let v1750 = bitcast<f32>(v1747.w);
							let v1751 = colliders_[v1745 + 19u];
							let v1752 = (v44 - bitcast<f32>(v1751.w));
							let v1753 = (v45 - bitcast<f32>(v1746.x));
							let v1754 = (v46 - bitcast<f32>(v1746.y));
							let v1755 = (v1742 * ((bitcast<f32>(v1746.z) + ((v1749 * v1754) - (v1750 * v1753))) - v1719));
							let v1756 = (v1742 * ((bitcast<f32>(v1746.w) + ((v1750 * v1752) - (v1748 * v1754))) - v1720));
							let v1757 = (v1742 * ((bitcast<f32>(v1747.x) + ((v1748 * v1753) - (v1749 * v1752))) - v1721));
							let v1758 = (v1741 * v1755);
							let v1759 = (v1741 * v1756);
							let v1760 = (v1741 * v1757);
							let v1761 = colliders_[v1745 + 22u];
							let v1762 = bitcast<f32>(v1761.z);
							if (!(v1762 == 0f)) {
								if (!(((v1760 * v1760) + ((v1758 * v1758) + (v1759 * v1759))) == 0f)) {
									let v1763 = (1f / v1762);
									let v1764 = (v1763 * ((v1754 * v1759) - (v1753 * v1760)));
									let v1765 = (v1763 * ((v1752 * v1760) - (v1754 * v1758)));
									let v1766 = (v1763 * ((v1753 * v1758) - (v1752 * v1759)));
									let v1767 = signature_[14u].z;
									let v1768 = v1767 * 2u + v1743.w * 31u;
									let v1769 = wide_from_float(min(max((v1758 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1770 = u32(atomicAdd(&impulse_sums_[v1768 * 2u], i32(v1769.x)));
									let v1771 = (u32((v1770 > (v1769.x ^ 4294967295u))) + vec2u(v1769.y >> 0u, 0u).x);
									if (v1771 != 0u) {
										atomicAdd(&impulse_sums_[v1768 * 2u + 1u], i32(v1771));
									}
									let v1772 = wide_from_float(min(max((v1759 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1773 = u32(atomicAdd(&impulse_sums_[v1768 * 2u + 2u], i32(v1772.x)));
									let v1774 = (u32((v1773 > (v1772.x ^ 4294967295u))) + vec2u(v1772.y >> 0u, 0u).x);
									if (v1774 != 0u) {
										atomicAdd(&impulse_sums_[v1768 * 2u + 3u], i32(v1774));
									}
									let v1775 = wide_from_float(min(max((v1760 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1776 = u32(atomicAdd(&impulse_sums_[v1768 * 2u + 4u], i32(v1775.x)));
									let v1777 = (u32((v1776 > (v1775.x ^ 4294967295u))) + vec2u(v1775.y >> 0u, 0u).x);
									if (v1777 != 0u) {
										atomicAdd(&impulse_sums_[v1768 * 2u + 5u], i32(v1777));
									}
									let v1778 = wide_from_float(min(max((v1764 * 16777216f), (-1e+15f)), 1e+15f));
									let v1779 = u32(atomicAdd(&impulse_sums_[v1768 * 2u + 6u], i32(v1778.x)));
									let v1780 = (u32((v1779 > (v1778.x ^ 4294967295u))) + vec2u(v1778.y >> 0u, 0u).x);
									if (v1780 != 0u) {
										atomicAdd(&impulse_sums_[v1768 * 2u + 7u], i32(v1780));
									}
									let v1781 = wide_from_float(min(max((v1765 * 16777216f), (-1e+15f)), 1e+15f));
									let v1782 = u32(atomicAdd(&impulse_sums_[v1768 * 2u + 8u], i32(v1781.x)));
									let v1783 = (u32((v1782 > (v1781.x ^ 4294967295u))) + vec2u(v1781.y >> 0u, 0u).x);
									if (v1783 != 0u) {
										atomicAdd(&impulse_sums_[v1768 * 2u + 9u], i32(v1783));
									}
									let v1784 = wide_from_float(min(max((v1766 * 16777216f), (-1e+15f)), 1e+15f));
									let v1785 = u32(atomicAdd(&impulse_sums_[v1768 * 2u + 10u], i32(v1784.x)));
									let v1786 = (u32((v1785 > (v1784.x ^ 4294967295u))) + vec2u(v1784.y >> 0u, 0u).x);
									if (v1786 != 0u) {
										atomicAdd(&impulse_sums_[v1768 * 2u + 11u], i32(v1786));
									}
								}
							}
							let v1787 = stack[0u];
							v1737 = (v1721 + v1757);
							v1738 = (v1720 + v1756);
							v1739 = (v1719 + v1755);
							v1740 = v1787;
						}
						v1732 = v1740;
						v1733 = v1739;
						v1734 = v1738;
						v1735 = v1737;
					}
					var v1788 = v1735;
					var v1789 = v1734;
					var v1790 = v1733;
					var v1791 = v1732;
					if (v1732 > 1u) {
						let v1792 = (v36 * 2.4f);
						var v1793 = 1u;
						var v1794 = false;
						var v1795 = bool();
						loop {
							let v1796 = v1793;
							let v1797 = v1794;
							let v1798 = v1796 * 2u;
							let v1799 = stack[v1798 * 4u + 1u];
							let v1800 = bitcast<f32>(v1799);
							let v1801 = stack[v1798 * 4u + 2u];
							let v1802 = bitcast<f32>(v1801);
							let v1803 = stack[v1798 * 4u + 3u];
							let v1804 = bitcast<f32>(v1803);
							let v1805 = stack[v1798 * 4u + 6u];
							var v1806 = 0u;
							var v1807 = v1797;
							var v1808 = bool();
							loop {
								let v1809 = v1806;
								let v1810 = v1807;
								let v1811 = v1809 * 2u;
								let v1812 = stack[v1811 * 4u + 1u];
								let v1813 = stack[v1811 * 4u + 2u];
								let v1814 = stack[v1811 * 4u + 3u];
								let v1815 = (((v1800 * bitcast<f32>(v1812)) + (v1802 * bitcast<f32>(v1813))) + (v1804 * bitcast<f32>(v1814)));
								var v1816 = true;
								if (v1815 <= (-0.999f)) {
									let v1817 = stack[v1798 * 4u + 4u];
									let v1818 = stack[v1811 * 4u + 4u];
									v1816 = (!((bitcast<f32>(v1817) + bitcast<f32>(v1818)) > v1792));
								}
								let v1819 = stack[v1811 * 4u + 6u];
								var v1820 = bool();
								var v1821 = true;
								if (v1805 != v1819) {
									let v1822 = stack[v1798 * 4u + 7u];
									let v1823 = stack[v1811 * 4u + 7u];
									v1820 = select(((abs(v1815) > 0.1f) & v1816), true, select(((((v1823 >> 0u) & 255u) & 1u) != 0u), true, ((((v1822 >> 0u) & 255u) & 1u) != 0u)));
									v1821 = false;
								}
								var v1824 = v1820;
								if v1821 {
									let v1825 = stack[v1798 * 4u + 7u];
									let v1826 = stack[v1811 * 4u + 7u];
									v1824 = (!select(((((v1826 >> 8u) & 255u) & 1u) != 0u), true, select(((((v1825 >> 8u) & 255u) & 1u) != 0u), true, (!(v1815 > 0.1f)))));
								}
								let v1827 = (v1810 | v1824);
								let v1828 = (v1809 + 1u);
								if (v1828 == v1796) {
									v1808 = v1827;
									break;
								}
								else {
									v1806 = v1828;
									v1807 = v1827;
									continue;
								}
							}
							let v1829 = (v1796 + 1u);
							if (v1829 == v1732) {
								v1795 = v1808;
								break;
							}
							else {
								v1793 = v1829;
								v1794 = v1808;
								continue;
							}
						}
						var v1830 = v1735;
						var v1831 = v1734;
						var v1832 = v1733;
						var v1833 = v1732;
						if v1795 {
							let v1834 = bitcast<f32>(materials_[v56 + 1u].x);
							let v1835 = stack[6u];
							var v1836 = f32();
							var v1837 = f32();
							var v1838 = f32();
							var v1839 = u32();
							var v1840 = f32();
							var v1841 = f32();
							var v1842 = f32();
							var v1843 = true;
							if (v1835 != 4294967295u) {
								let v1844 = signature_[12u].z;
								let v1845 = v1844 + v1835 * 25u;
								let v1846 = colliders_[v1845 + 20u];
								let v1847 = colliders_[v1845 + 21u];
								let v1848 = bitcast<f32>(v1847.y);
								let v1849 = bitcast<f32>(v1847.z);
								let v1850 = bitcast<f32>(v1847.w);
								let v1851 = colliders_[v1845 + 19u];
								let v1852 = (v44 - bitcast<f32>(v1851.w));
								let v1853 = (v45 - bitcast<f32>(v1846.x));
								let v1854 = (v46 - bitcast<f32>(v1846.y));
								let v1855 = bitcast<f32>(signature_[5u].y);
								let v1856 = bitcast<f32>(signature_[5u].z);
								let v1857 = bitcast<f32>(signature_[5u].w);
								let v1858 = bitcast<f32>(signature_[6u].x);
								let v1859 = bitcast<f32>(signature_[6u].y);
								let v1860 = bitcast<f32>(signature_[6u].z);
								let v1861 = (v275 + bitcast<f32>(signature_[1u].y));
								let v1862 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v1855 * v1861));
								let v1863 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v1856 * v1861));
								let v1864 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v1857 * v1861));
								v1836 = (bitcast<f32>(v1847.x) + ((v1848 * v1853) - (v1849 * v1852)));
								v1837 = (bitcast<f32>(v1846.w) + ((v1850 * v1852) - (v1848 * v1854)));
								v1838 = (bitcast<f32>(v1846.z) + ((v1849 * v1854) - (v1850 * v1853)));
								v1839 = v1844;
								v1840 = (v1855 + ((v1859 * v1864) - (v1863 * v1860)));
								v1841 = (v1856 + ((v1862 * v1860) - (v1858 * v1864)));
								v1842 = (v1857 + ((v1858 * v1863) - (v1859 * v1862)));
								v1843 = false;
							}
							var v1865 = v1842;
							var v1866 = v1841;
							var v1867 = v1840;
							var v1868 = v1839;
							var v1869 = v1838;
							var v1870 = v1837;
							var v1871 = v1836;
							if v1843 {
								let v1872 = bitcast<f32>(signature_[5u].y);
								let v1873 = bitcast<f32>(signature_[5u].z);
								let v1874 = bitcast<f32>(signature_[5u].w);
								let v1875 = (v275 + bitcast<f32>(signature_[1u].y));
								let v1876 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v1872 * v1875));
								let v1877 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v1873 * v1875));
								let v1878 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v1874 * v1875));
								let v1879 = bitcast<f32>(signature_[6u].x);
								let v1880 = bitcast<f32>(signature_[6u].y);
								let v1881 = bitcast<f32>(signature_[6u].z);
								let v1882 = (v1872 + ((v1880 * v1878) - (v1877 * v1881)));
								let v1883 = (v1873 + ((v1876 * v1881) - (v1879 * v1878)));
								let v1884 = (v1874 + ((v1879 * v1877) - (v1880 * v1876)));
								let v1885 = signature_[12u].z;
								v1865 = v1884;
								v1866 = v1883;
								v1867 = v1882;
								v1868 = v1885;
								v1869 = v1882;
								v1870 = v1883;
								v1871 = v1884;
							}
							let v1886 = (v1733 - v1869);
							let v1887 = (v1734 - v1870);
							let v1888 = (v1735 - v1871);
							var v1889 = 0u;
							var v1890 = sqrt((((v1886 * v1886) + (v1887 * v1887)) + (v1888 * v1888)));
							var v1891 = f32();
							loop {
								let v1892 = v1889;
								let v1893 = v1890;
								let v1894 = v1892 * 2u;
								let v1895 = stack[v1894 * 4u + 6u];
								var v1896 = v1867;
								var v1897 = v1866;
								var v1898 = v1865;
								if (v1895 != 4294967295u) {
									let v1899 = v1868 + v1895 * 25u;
									let v1900 = colliders_[v1899 + 20u];
									let v1901 = colliders_[v1899 + 21u];
									let v1902 = bitcast<f32>(v1901.y);
									let v1903 = bitcast<f32>(v1901.z);
									let v1904 = bitcast<f32>(v1901.w);
									let v1905 = colliders_[v1899 + 19u];
									let v1906 = (v44 - bitcast<f32>(v1905.w));
									let v1907 = (v45 - bitcast<f32>(v1900.x));
									let v1908 = (v46 - bitcast<f32>(v1900.y));
									v1896 = (bitcast<f32>(v1900.z) + ((v1903 * v1908) - (v1904 * v1907)));
									v1897 = (bitcast<f32>(v1900.w) + ((v1904 * v1906) - (v1902 * v1908)));
									v1898 = (bitcast<f32>(v1901.x) + ((v1902 * v1907) - (v1903 * v1906)));
								}
								let v1909 = (v1896 - v1869);
								let v1910 = (v1897 - v1870);
								let v1911 = (v1898 - v1871);
								let v1912 = max((sqrt((((v1909 * v1909) + (v1910 * v1910)) + (v1911 * v1911))) * 1e+02f), v1893);
								let v1913 = (v1892 + 1u);
								if (v1913 == v1732) {
									v1891 = v1912;
									break;
								}
								else {
									v1889 = v1913;
									v1890 = v1912;
									continue;
								}
							}
							let v1914 = ((v40 * 0.3f) * sqrt((abs(v48) / v1834)));
							var v1915 = v1735;
							var v1916 = v1734;
							var v1917 = v1733;
							var v1918 = v1732;
							if (!(v1891 >= v1914)) {
								let v1919 = (((1f - (v1891 / v1914)) * 0.5f) / f32(v1732));
								let v1920 = (v1834 * v1919);
								let v1921 = wide_from_float(min(max((v1920 * 16777216f), (-1e+15f)), 1e+15f));
								let v1922 = (v1921.x ^ 4294967295u);
								let v1923 = vec2u(v1921.y >> 0u, 0u).x;
								let v1924 = signature_[14u].z;
								let v1925 = signature_[13u].z;
								var v1926 = 0u;
								var v1927 = v1735;
								var v1928 = v1734;
								var v1929 = v1733;
								var v1930 = u32();
								var v1931 = f32();
								var v1932 = f32();
								var v1933 = f32();
								loop {
									let v1934 = v1926;
									let v1935 = v1927;
									let v1936 = v1928;
									let v1937 = v1929;
									let v1938 = v1934 * 2u;
									let v1939 = stack[v1938 * 4u + 6u];
									let v1940 = (v1939 != 4294967295u);
									var v1941 = v1867;
									var v1942 = v1866;
									var v1943 = v1865;
									if v1940 {
										let v1944 = v1868 + v1939 * 25u;
										let v1945 = colliders_[v1944 + 20u];
										let v1946 = colliders_[v1944 + 21u];
										let v1947 = bitcast<f32>(v1946.y);
										let v1948 = bitcast<f32>(v1946.z);
										let v1949 = bitcast<f32>(v1946.w);
										let v1950 = colliders_[v1944 + 19u];
										let v1951 = (v44 - bitcast<f32>(v1950.w));
										let v1952 = (v45 - bitcast<f32>(v1945.x));
										let v1953 = (v46 - bitcast<f32>(v1945.y));
										v1941 = (bitcast<f32>(v1945.z) + ((v1948 * v1953) - (v1949 * v1952)));
										v1942 = (bitcast<f32>(v1945.w) + ((v1949 * v1951) - (v1947 * v1953)));
										v1943 = (bitcast<f32>(v1946.x) + ((v1947 * v1952) - (v1948 * v1951)));
									}
									let v1954 = (v1919 * (v1941 - v1733));
									let v1955 = (v1919 * (v1942 - v1734));
									let v1956 = (v1919 * (v1943 - v1735));
									let v1957 = (v1937 + v1954);
									let v1958 = (v1936 + v1955);
									let v1959 = (v1935 + v1956);
									let v1960 = (v1834 * v1954);
									let v1961 = (v1834 * v1955);
									let v1962 = (v1834 * v1956);
									if v1940 {
										let v1963 = v1868 + v1939 * 25u;
										let v1964 = colliders_[v1963 + 22u];
										let v1965 = bitcast<f32>(v1964.z);
										if (!(v1965 == 0f)) {
											if (!((((v1960 * v1960) + (v1961 * v1961)) + (v1962 * v1962)) == 0f)) {
												let v1966 = colliders_[v1963 + 19u];
												let v1967 = colliders_[v1963 + 20u];
												let v1968 = (v44 - bitcast<f32>(v1966.w));
												let v1969 = (v45 - bitcast<f32>(v1967.x));
												let v1970 = (v46 - bitcast<f32>(v1967.y));
												let v1971 = (1f / v1965);
												let v1972 = (v1971 * ((v1961 * v1970) - (v1962 * v1969)));
												let v1973 = (v1971 * ((v1962 * v1968) - (v1960 * v1970)));
												let v1974 = (v1971 * ((v1960 * v1969) - (v1961 * v1968)));
												let v1975 = v1924 * 2u + v1939 * 31u;
												let v1976 = wide_from_float(min(max((v1960 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1977 = u32(atomicAdd(&impulse_sums_[v1975 * 2u], i32(v1976.x)));
												let v1978 = (u32((v1977 > (v1976.x ^ 4294967295u))) + vec2u(v1976.y >> 0u, 0u).x);
												if (v1978 != 0u) {
													atomicAdd(&impulse_sums_[v1975 * 2u + 1u], i32(v1978));
												}
												let v1979 = wide_from_float(min(max((v1961 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1980 = u32(atomicAdd(&impulse_sums_[v1975 * 2u + 2u], i32(v1979.x)));
												let v1981 = (u32((v1980 > (v1979.x ^ 4294967295u))) + vec2u(v1979.y >> 0u, 0u).x);
												if (v1981 != 0u) {
													atomicAdd(&impulse_sums_[v1975 * 2u + 3u], i32(v1981));
												}
												let v1982 = wide_from_float(min(max((v1962 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1983 = u32(atomicAdd(&impulse_sums_[v1975 * 2u + 4u], i32(v1982.x)));
												let v1984 = (u32((v1983 > (v1982.x ^ 4294967295u))) + vec2u(v1982.y >> 0u, 0u).x);
												if (v1984 != 0u) {
													atomicAdd(&impulse_sums_[v1975 * 2u + 5u], i32(v1984));
												}
												let v1985 = wide_from_float(min(max((v1972 * 16777216f), (-1e+15f)), 1e+15f));
												let v1986 = u32(atomicAdd(&impulse_sums_[v1975 * 2u + 6u], i32(v1985.x)));
												let v1987 = (u32((v1986 > (v1985.x ^ 4294967295u))) + vec2u(v1985.y >> 0u, 0u).x);
												if (v1987 != 0u) {
													atomicAdd(&impulse_sums_[v1975 * 2u + 7u], i32(v1987));
												}
												let v1988 = wide_from_float(min(max((v1973 * 16777216f), (-1e+15f)), 1e+15f));
												let v1989 = u32(atomicAdd(&impulse_sums_[v1975 * 2u + 8u], i32(v1988.x)));
												let v1990 = (u32((v1989 > (v1988.x ^ 4294967295u))) + vec2u(v1988.y >> 0u, 0u).x);
												if (v1990 != 0u) {
													atomicAdd(&impulse_sums_[v1975 * 2u + 9u], i32(v1990));
												}
												let v1991 = wide_from_float(min(max((v1974 * 16777216f), (-1e+15f)), 1e+15f));
												let v1992 = u32(atomicAdd(&impulse_sums_[v1975 * 2u + 10u], i32(v1991.x)));
												let v1993 = (u32((v1992 > (v1991.x ^ 4294967295u))) + vec2u(v1991.y >> 0u, 0u).x);
												if (v1993 != 0u) {
													atomicAdd(&impulse_sums_[v1975 * 2u + 11u], i32(v1993));
												}
											}
										}
										let v1994 = colliders_[v1963 + 22u];
										if (v1994.w != 4294967295u) {
											let v1995 = v1925 * 2u + v1994.w * 77u;
											let v1996 = bodies_[v1995 + 4u];
											let v1997 = bodies_[v1995 + 5u];
											let v1998 = (v44 - bitcast<f32>(v1996.y));
											let v1999 = (v45 - bitcast<f32>(v1997.x));
											let v2000 = (v46 - bitcast<f32>(v1997.y));
											let v2001 = bodies_[v1995 + 66u];
											let v2002 = (v1999 * 0f);
											let v2003 = (v2000 * 0f);
											let v2004 = (v2002 - v2003);
											let v2005 = (v1998 * 0f);
											let v2006 = (v2000 - v2005);
											let v2007 = (v2005 - v1999);
											let v2008 = bitcast<f32>(v2001.y);
											let v2009 = bodies_[v1995 + 67u];
											let v2010 = bitcast<f32>(v2009.x);
											let v2011 = bitcast<f32>(v2009.y);
											let v2012 = bodies_[v1995 + 68u];
											let v2013 = bitcast<f32>(v2012.x);
											let v2014 = bitcast<f32>(v2012.y);
											let v2015 = bodies_[v1995 + 69u];
											let v2016 = bitcast<f32>(v2015.x);
											let v2017 = bitcast<f32>(v2015.y);
											let v2018 = bodies_[v1995 + 70u];
											let v2019 = bitcast<f32>(v2018.x);
											let v2020 = bitcast<f32>(v2018.y);
											let v2021 = (((v2004 * (((v2008 * v2004) + (v2006 * v2013)) + (v2007 * v2017))) + (v2006 * (((v2010 * v2004) + (v2006 * v2014)) + (v2007 * v2019)))) + (v2007 * (((v2004 * v2011) + (v2006 * v2016)) + (v2007 * v2020))));
											let v2022 = (v2002 - v2000);
											let v2023 = (v2003 - v2005);
											let v2024 = (v1998 - v2002);
											let v2025 = (((v2022 * (((v2008 * v2022) + (v2023 * v2013)) + (v2024 * v2017))) + (v2023 * (((v2022 * v2010) + (v2023 * v2014)) + (v2024 * v2019)))) + (v2024 * (((v2022 * v2011) + (v2023 * v2016)) + (v2024 * v2020))));
											let v2026 = (v1999 - v2003);
											let v2027 = (v2003 - v1998);
											let v2028 = (v2005 - v2002);
											let v2029 = (((v2026 * (((v2008 * v2026) + (v2027 * v2013)) + (v2028 * v2017))) + (v2027 * (((v2010 * v2026) + (v2027 * v2014)) + (v2028 * v2019)))) + (v2028 * (((v2026 * v2011) + (v2027 * v2016)) + (v2028 * v2020))));
											let v2030 = v1924 * 2u + v1939 * 31u;
											let v2031 = wide_from_float(min(max(((v1920 * (bitcast<f32>(v2001.x) + ((v2029 + (v2021 + v2025)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
											let v2032 = u32(atomicAdd(&impulse_sums_[v2030 * 2u + 12u], i32(v2031.x)));
											let v2033 = (u32((v2032 > (v2031.x ^ 4294967295u))) + vec2u(v2031.y >> 0u, 0u).x);
											if (v2033 != 0u) {
												atomicAdd(&impulse_sums_[v2030 * 2u + 13u], i32(v2033));
											}
											let v2034 = u32(atomicAdd(&impulse_sums_[v2030 * 2u + 14u], i32(v1921.x)));
											let v2035 = (u32((v2034 > v1922)) + v1923);
											if (v2035 != 0u) {
												atomicAdd(&impulse_sums_[v2030 * 2u + 15u], i32(v2035));
											}
										}
									}
									let v2036 = (v1934 + 1u);
									let v2037 = stack[0u];
									if (v2036 >= v2037) {
										v1930 = v2037;
										v1931 = v1957;
										v1932 = v1958;
										v1933 = v1959;
										break;
									}
									else {
										v1926 = v2036;
										v1927 = v1959;
										v1928 = v1958;
										v1929 = v1957;
										continue;
									}
								}
								v1915 = v1933;
								v1916 = v1932;
								v1917 = v1931;
								v1918 = v1930;
							}
							v1830 = v1915;
							v1831 = v1916;
							v1832 = v1917;
							v1833 = v1918;
						}
						v1788 = v1830;
						v1789 = v1831;
						v1790 = v1832;
						v1791 = v1833;
					}
					v1722 = v1788;
					v1723 = v1789;
					v1724 = v1790;
					v1725 = v1791;
				}
				var v2038 = v1724;
				var v2039 = v1723;
				var v2040 = v1722;
				if v63 {
					var v2041 = v1722;
					var v2042 = v1723;
					var v2043 = v1724;
					if ((bitcast<f32>(materials_[v56 + 1u].y) > 5e-06f) & (v1725 != 0u)) {
						let v2044 = signature_[12u].z;
						let v2045 = bitcast<f32>(signature_[5u].y);
						let v2046 = bitcast<f32>(signature_[5u].z);
						let v2047 = bitcast<f32>(signature_[5u].w);
						let v2048 = (v275 + bitcast<f32>(signature_[1u].y));
						let v2049 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v2045 * v2048));
						let v2050 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v2046 * v2048));
						let v2051 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v2047 * v2048));
						let v2052 = bitcast<f32>(signature_[6u].x);
						let v2053 = bitcast<f32>(signature_[6u].y);
						let v2054 = bitcast<f32>(signature_[6u].z);
						let v2055 = (v2045 + ((v2053 * v2051) - (v2050 * v2054)));
						let v2056 = (v2046 + ((v2049 * v2054) - (v2052 * v2051)));
						let v2057 = (v2047 + ((v2052 * v2050) - (v2053 * v2049)));
						let v2058 = (v36 * v37);
						let v2059 = signature_[14u].z;
						let v2060 = signature_[13u].z;
						var v2061 = v1725;
						var v2062 = 0u;
						var v2063 = v1722;
						var v2064 = v1723;
						var v2065 = v1724;
						var v2066 = f32();
						var v2067 = f32();
						var v2068 = f32();
						loop {
							let v2069 = v2061;
							let v2070 = v2062;
							let v2071 = v2063;
							let v2072 = v2064;
							let v2073 = v2065;
							let v2074 = v2070 * 2u;
							let v2075 = stack[v2074 * 4u + 1u];
							let v2076 = bitcast<f32>(v2075);
							let v2077 = stack[v2074 * 4u + 2u];
							let v2078 = bitcast<f32>(v2077);
							let v2079 = stack[v2074 * 4u + 3u];
							let v2080 = bitcast<f32>(v2079);
							let v2081 = stack[v2074 * 4u + 4u];
							let v2082 = bitcast<f32>(v2081);
							let v2083 = stack[v2074 * 4u + 5u];
							let v2084 = bitcast<f32>(v2083);
							let v2085 = stack[v2074 * 4u + 6u];
							let v2086 = (v2085 == 4294967295u);
							let v2087 = (!v2086);
							var v2088 = v2055;
							var v2089 = v2056;
							var v2090 = v2057;
							if v2087 {
								let v2091 = v2044 + v2085 * 25u;
								let v2092 = colliders_[v2091 + 20u];
								let v2093 = colliders_[v2091 + 21u];
								let v2094 = bitcast<f32>(v2093.y);
								let v2095 = bitcast<f32>(v2093.z);
								let v2096 = bitcast<f32>(v2093.w);
								let v2097 = colliders_[v2091 + 19u];
								let v2098 = (v44 - bitcast<f32>(v2097.w));
								let v2099 = (v45 - bitcast<f32>(v2092.x));
								let v2100 = (v46 - bitcast<f32>(v2092.y));
								v2088 = (bitcast<f32>(v2092.z) + ((v2095 * v2100) - (v2096 * v2099)));
								v2089 = (bitcast<f32>(v2092.w) + ((v2096 * v2098) - (v2094 * v2100)));
								v2090 = (bitcast<f32>(v2093.x) + ((v2094 * v2099) - (v2095 * v2098)));
							}
							let v2101 = (((v2076 * (v2073 - v2088)) + (v2078 * (v2072 - v2089))) + (v2080 * (v2071 - v2090)));
							var v2102 = v2069;
							var v2103 = v2073;
							var v2104 = v2072;
							var v2105 = v2071;
							if (!((materials_[v56 + 4u].x != 0u) | (v2101 <= 0f))) {
								var v2106 = v2086;
								if v2087 {
									let v2107 = v2044 + v2085 * 25u;
									let v2108 = colliders_[v2107 + 22u];
									v2106 = (!(bitcast<f32>(v2108.x) >= 0f));
								}
								var v2109 = v2071;
								var v2110 = v2072;
								var v2111 = v2073;
								var v2112 = v2069;
								if v2106 {
									let v2113 = ((v275 * (((v2084 * min(max(((1.6f - (v2082 / v37)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v56 + 1u].y))) / v2058);
									let v2114 = (v2113 / (v2113 + 1f));
									let v2115 = (bitcast<f32>(materials_[v56 + 1u].x) * (v2114 * (-v2101)));
									let v2116 = (v2076 * v2115);
									let v2117 = (v2078 * v2115);
									let v2118 = (v2080 * v2115);
									var v2119 = false;
									if v2087 {
										let v2120 = v2044 + v2085 * 25u;
										let v2121 = colliders_[v2120 + 22u];
										let v2122 = bitcast<f32>(v2121.z);
										if (!(v2122 == 0f)) {
											if (!(((v2118 * v2118) + ((v2116 * v2116) + (v2117 * v2117))) == 0f)) {
												let v2123 = colliders_[v2120 + 19u];
												let v2124 = colliders_[v2120 + 20u];
												let v2125 = (v44 - bitcast<f32>(v2123.w));
												let v2126 = (v45 - bitcast<f32>(v2124.x));
												let v2127 = (v46 - bitcast<f32>(v2124.y));
												let v2128 = (1f / v2122);
												let v2129 = (v2128 * ((v2117 * v2127) - (v2118 * v2126)));
												let v2130 = (v2128 * ((v2118 * v2125) - (v2116 * v2127)));
												let v2131 = (v2128 * ((v2116 * v2126) - (v2117 * v2125)));
												let v2132 = v2059 * 2u + v2085 * 31u;
												let v2133 = wide_from_float(min(max((v2116 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2134 = u32(atomicAdd(&impulse_sums_[v2132 * 2u], i32(v2133.x)));
												let v2135 = (u32((v2134 > (v2133.x ^ 4294967295u))) + vec2u(v2133.y >> 0u, 0u).x);
												if (v2135 != 0u) {
													atomicAdd(&impulse_sums_[v2132 * 2u + 1u], i32(v2135));
												}
												let v2136 = wide_from_float(min(max((v2117 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2137 = u32(atomicAdd(&impulse_sums_[v2132 * 2u + 2u], i32(v2136.x)));
												let v2138 = (u32((v2137 > (v2136.x ^ 4294967295u))) + vec2u(v2136.y >> 0u, 0u).x);
												if (v2138 != 0u) {
													atomicAdd(&impulse_sums_[v2132 * 2u + 3u], i32(v2138));
												}
												let v2139 = wide_from_float(min(max((v2118 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2140 = u32(atomicAdd(&impulse_sums_[v2132 * 2u + 4u], i32(v2139.x)));
												let v2141 = (u32((v2140 > (v2139.x ^ 4294967295u))) + vec2u(v2139.y >> 0u, 0u).x);
												if (v2141 != 0u) {
													atomicAdd(&impulse_sums_[v2132 * 2u + 5u], i32(v2141));
												}
												let v2142 = wide_from_float(min(max((v2129 * 16777216f), (-1e+15f)), 1e+15f));
												let v2143 = u32(atomicAdd(&impulse_sums_[v2132 * 2u + 6u], i32(v2142.x)));
												let v2144 = (u32((v2143 > (v2142.x ^ 4294967295u))) + vec2u(v2142.y >> 0u, 0u).x);
												if (v2144 != 0u) {
													atomicAdd(&impulse_sums_[v2132 * 2u + 7u], i32(v2144));
												}
												let v2145 = wide_from_float(min(max((v2130 * 16777216f), (-1e+15f)), 1e+15f));
												let v2146 = u32(atomicAdd(&impulse_sums_[v2132 * 2u + 8u], i32(v2145.x)));
												let v2147 = (u32((v2146 > (v2145.x ^ 4294967295u))) + vec2u(v2145.y >> 0u, 0u).x);
												if (v2147 != 0u) {
													atomicAdd(&impulse_sums_[v2132 * 2u + 9u], i32(v2147));
												}
												let v2148 = wide_from_float(min(max((v2131 * 16777216f), (-1e+15f)), 1e+15f));
												let v2149 = u32(atomicAdd(&impulse_sums_[v2132 * 2u + 10u], i32(v2148.x)));
												let v2150 = (u32((v2149 > (v2148.x ^ 4294967295u))) + vec2u(v2148.y >> 0u, 0u).x);
												if (v2150 != 0u) {
													atomicAdd(&impulse_sums_[v2132 * 2u + 11u], i32(v2150));
												}
											}
										}
										let v2151 = colliders_[v2120 + 22u];
										v2119 = (v2151.w != 4294967295u);
									}
									if ((v2114 > 0.01f) & v2119) {
										let v2152 = (v2114 * bitcast<f32>(materials_[v56 + 1u].x));
										let v2153 = v2044 + v2085 * 25u;
										let v2154 = colliders_[v2153 + 22u];
										if (v2154.w != 4294967295u) {
											let v2155 = v2060 * 2u + v2154.w * 77u;
											let v2156 = bodies_[v2155 + 4u];
											let v2157 = bodies_[v2155 + 5u];
											let v2158 = (v44 - bitcast<f32>(v2156.y));
											let v2159 = (v45 - bitcast<f32>(v2157.x));
											let v2160 = (v46 - bitcast<f32>(v2157.y));
											let v2161 = ((v2080 * v2159) - (v2078 * v2160));
											let v2162 = ((v2076 * v2160) - (v2080 * v2158));
											let v2163 = ((v2078 * v2158) - (v2076 * v2159));
											let v2164 = bodies_[v2155 + 66u];
											let v2165 = bodies_[v2155 + 67u];
											let v2166 = bodies_[v2155 + 68u];
											let v2167 = bodies_[v2155 + 69u];
											let v2168 = bodies_[v2155 + 70u];
											let v2169 = ((v2161 * (((bitcast<f32>(v2164.y) * v2161) + (v2162 * bitcast<f32>(v2166.x))) + (v2163 * bitcast<f32>(v2167.y)))) + (v2162 * (((bitcast<f32>(v2165.x) * v2161) + (v2162 * bitcast<f32>(v2166.y))) + (v2163 * bitcast<f32>(v2168.x)))));
											let v2170 = v2059 * 2u + v2085 * 31u;
											let v2171 = ((v2152 * (bitcast<f32>(v2164.x) + (v2169 + (v2163 * (((v2161 * bitcast<f32>(v2165.y)) + (v2162 * bitcast<f32>(v2167.x))) + (v2163 * bitcast<f32>(v2168.y))))))) * 16777216f);
											let v2172 = wide_from_float(min(max(v2171, (-1e+15f)), 1e+15f));
											let v2173 = u32(atomicAdd(&impulse_sums_[v2170 * 2u + 12u], i32(v2172.x)));
											let v2174 = (u32((v2173 > (v2172.x ^ 4294967295u))) + vec2u(v2172.y >> 0u, 0u).x);
											if (v2174 != 0u) {
												atomicAdd(&impulse_sums_[v2170 * 2u + 13u], i32(v2174));
											}
											let v2175 = wide_from_float(min(max((v2152 * 16777216f), (-1e+15f)), 1e+15f));
											let v2176 = u32(atomicAdd(&impulse_sums_[v2170 * 2u + 14u], i32(v2175.x)));
											let v2177 = (u32((v2176 > (v2175.x ^ 4294967295u))) + vec2u(v2175.y >> 0u, 0u).x);
											if (v2177 != 0u) {
												atomicAdd(&impulse_sums_[v2170 * 2u + 15u], i32(v2177));
											}
										}
									}
									let v2178 = (v2101 * v2114);
									let v2179 = stack[0u];
									v2109 = (v2071 - (v2080 * v2178));
									v2110 = (v2072 - (v2078 * v2178));
									v2111 = (v2073 - (v2076 * v2178));
									v2112 = v2179;
								}
								v2102 = v2112;
								v2103 = v2111;
								v2104 = v2110;
								v2105 = v2109;
							}
							let v2180 = (v2070 + 1u);
							if (v2180 >= v2102) {
								v2066 = v2103;
								v2067 = v2104;
								v2068 = v2105;
								break;
							}
							else {
								v2061 = v2102;
								v2062 = v2180;
								v2063 = v2105;
								v2064 = v2104;
								v2065 = v2103;
								continue;
							}
						}
						v2041 = v2068;
						v2042 = v2067;
						v2043 = v2066;
					}
					v2038 = v2043;
					v2039 = v2042;
					v2040 = v2041;
				}
				v279 = v2040;
				v280 = v2039;
				v281 = v2038;
				v282 = false;
			}
			var v2181 = v279;
			var v2182 = v280;
			var v2183 = v281;
			if v282 {
				var v2184 = f32();
				var v2185 = f32();
				var v2186 = true;
				if (!(v180 > 0f)) {
					let v2187 = (v48 * 2f);
					let v2188 = ((v2187 * v175) - v178);
					let v2189 = ((v2187 * v174) - v177);
					let v2190 = ((v2187 * v173) - v176);
					let v2191 = (v40 * v40);
					let v2192 = (1f / v2191);
					let v2193 = (((v179 - (sqrt(((v2188 * v2188) + ((v2189 * v2189) + (v2190 * v2190)))) * 2f)) - ((v2192 * (bitcast<f32>(signature_[17u].w) * 2f)) / v37)) - (max((v179 - (v2192 * ((v37 * 12f) * sqrt((((v272 * v272) + (v273 * v273)) + (v274 * v274)))))), 0f) * 0.11f));
					v2184 = ((min(max((2f - (sqrt(((v175 * v175) + ((v174 * v174) + (v173 * v173)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v2193, 0f));
					v2185 = v2191;
					v2186 = false;
				}
				var v2194 = v2185;
				var v2195 = v2184;
				if v2186 {
					v2194 = (v40 * v40);
					v2195 = (min((0.4f / (sqrt(((v175 * v175) + ((v174 * v174) + (v173 * v173)))) + 1e-06f)), 1f) * (-v180));
				}
				let v2196 = (v2195 * 2f);
				let v2197 = ((v2194 * v38) * v275);
				v2181 = (v54 + (v278 + (v2197 * ((v175 * v2196) - v178))));
				v2182 = (v53 + (v277 + (v2197 * ((v174 * v2196) - v177))));
				v2183 = (v52 + (v276 + (v2197 * ((v173 * v2196) - v176))));
			}
			var v2198 = v2181;
			var v2199 = v2182;
			var v2200 = v2183;
			if v63 {
				let v2201 = neighbor_count_[v66];
				var v2202 = v2183;
				var v2203 = v2182;
				var v2204 = v2181;
				if (v2201 == 4294967295u) {
					let v2205 = signature_[22u].z;
					let v2206 = v2205 + v33;
					let v2207 = point_[v2206];
					let v2208 = (v2207.w + 2654435769u);
					let v2209 = (((v2208 >> 16u) ^ v2208) * 2246822507u);
					let v2210 = (((v2209 >> 13u) ^ v2209) * 3266489909u);
					let v2211 = ((v2210 >> 16u) ^ v2210);
					let v2212 = ((v36 * 3e+01f) * 0.577f);
					let v2213 = (v2212 * ((f32((v2211 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2214 = (v2212 * ((f32(((v2211 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2215 = (v2212 * ((f32(((v2210 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2216 = min(max((1f - (((v2181 * v2215) + ((v2183 * v2213) + (v2182 * v2214))) / max(((v2215 * v2215) + ((v2213 * v2213) + (v2214 * v2214))), 1e-30f))), 0f), 1f);
					v2202 = (v2183 + (v2213 * v2216));
					v2203 = (v2182 + (v2214 * v2216));
					v2204 = (v2181 + (v2215 * v2216));
				}
				let v2217 = (v44 + (v275 * v2202));
				let v2218 = (v45 + (v275 * v2203));
				let v2219 = (v46 + (v275 * v2204));
				let v2220 = bitcast<f32>(signature_[1u].y);
				let v2221 = (v36 * 0.98f);
				var v2222 = v2219;
				var v2223 = v2218;
				var v2224 = v2217;
				var v2225 = v2204;
				var v2226 = v2203;
				var v2227 = v2202;
				if v186 {
					let v2228 = bitcast<f32>(signature_[6u].x);
					let v2229 = bitcast<f32>(signature_[6u].y);
					let v2230 = bitcast<f32>(signature_[6u].z);
					let v2231 = (((v2228 * v2228) + (v2229 * v2229)) + (v2230 * v2230));
					var v2232 = f32();
					var v2233 = f32();
					var v2234 = f32();
					var v2235 = f32();
					var v2236 = f32();
					var v2237 = f32();
					var v2238 = f32();
					var v2239 = f32();
					var v2240 = f32();
					var v2241 = true;
					if (!((abs(v2220) * v2231) < 1e-20f)) {
						let v2242 = sqrt(v2231);
						let v2243 = (v2242 * (-v2220));
						let v2244 = (1f / v2242);
						let v2245 = (v2228 * v2244);
						let v2246 = (v2229 * v2244);
						let v2247 = (v2230 * v2244);
						let v2248 = (abs(v2243) < 0.03f);
						var v2249 = f32();
						var v2250 = true;
						if (!v2248) {
							v2249 = sin(v2243);
							v2250 = false;
						}
						var v2251 = v2249;
						if v2250 {
							v2251 = (v2243 * (1f - ((v2243 * v2243) / 6f)));
						}
						let v2252 = select((1f - cos(v2243)), (v2243 * (v2251 * 0.5f)), v2248);
						let v2253 = bitcast<f32>(signature_[2u].y);
						let v2254 = bitcast<f32>(signature_[2u].z);
						let v2255 = bitcast<f32>(signature_[2u].w);
						let v2256 = ((v2246 * v2255) - (v2247 * v2254));
						let v2257 = ((v2247 * v2253) - (v2245 * v2255));
						let v2258 = ((v2245 * v2254) - (v2246 * v2253));
						let v2259 = bitcast<f32>(signature_[3u].x);
						let v2260 = bitcast<f32>(signature_[3u].y);
						let v2261 = bitcast<f32>(signature_[3u].z);
						let v2262 = ((v2246 * v2261) - (v2247 * v2260));
						let v2263 = ((v2247 * v2259) - (v2245 * v2261));
						let v2264 = ((v2245 * v2260) - (v2246 * v2259));
						let v2265 = bitcast<f32>(signature_[3u].w);
						let v2266 = bitcast<f32>(signature_[4u].x);
						let v2267 = bitcast<f32>(signature_[4u].y);
						let v2268 = ((v2246 * v2267) - (v2247 * v2266));
						let v2269 = ((v2247 * v2265) - (v2245 * v2267));
						let v2270 = ((v2245 * v2266) - (v2246 * v2265));
						v2232 = ((v2267 + (v2251 * v2270)) + (v2252 * ((v2245 * v2269) - (v2246 * v2268))));
						v2233 = ((v2266 + (v2251 * v2269)) + (v2252 * ((v2247 * v2268) - (v2245 * v2270))));
						v2234 = ((v2265 + (v2251 * v2268)) + (v2252 * ((v2246 * v2270) - (v2247 * v2269))));
						v2235 = ((v2261 + (v2251 * v2264)) + (v2252 * ((v2245 * v2263) - (v2246 * v2262))));
						v2236 = ((v2260 + (v2251 * v2263)) + (v2252 * ((v2247 * v2262) - (v2245 * v2264))));
						v2237 = ((v2259 + (v2251 * v2262)) + (v2252 * ((v2246 * v2264) - (v2247 * v2263))));
						v2238 = ((v2253 + (v2251 * v2256)) + (v2252 * ((v2246 * v2258) - (v2247 * v2257))));
						v2239 = ((v2254 + (v2251 * v2257)) + (v2252 * ((v2247 * v2256) - (v2245 * v2258))));
						v2240 = ((v2255 + (v2251 * v2258)) + (v2252 * ((v2245 * v2257) - (v2246 * v2256))));
						v2241 = false;
					}
					var v2271 = v2240;
					var v2272 = v2239;
					var v2273 = v2238;
					var v2274 = v2237;
					var v2275 = v2236;
					var v2276 = v2235;
					var v2277 = v2234;
					var v2278 = v2233;
					var v2279 = v2232;
					if v2241 {
						v2271 = bitcast<f32>(signature_[2u].w);
						v2272 = bitcast<f32>(signature_[2u].z);
						v2273 = bitcast<f32>(signature_[2u].y);
						v2274 = bitcast<f32>(signature_[3u].x);
						v2275 = bitcast<f32>(signature_[3u].y);
						v2276 = bitcast<f32>(signature_[3u].z);
						v2277 = bitcast<f32>(signature_[3u].w);
						v2278 = bitcast<f32>(signature_[4u].x);
						v2279 = bitcast<f32>(signature_[4u].y);
					}
					let v2280 = bitcast<f32>(signature_[5u].y);
					let v2281 = bitcast<f32>(signature_[5u].z);
					let v2282 = bitcast<f32>(signature_[5u].w);
					let v2283 = (bitcast<f32>(signature_[4u].z) - (v2220 * v2280));
					let v2284 = (bitcast<f32>(signature_[4u].w) - (v2220 * v2281));
					let v2285 = (bitcast<f32>(signature_[5u].x) - (v2220 * v2282));
					let v2286 = (v2217 - v2283);
					let v2287 = (v2218 - v2284);
					let v2288 = (v2219 - v2285);
					let v2289 = (((v2273 * v2286) + (v2272 * v2287)) + (v2271 * v2288));
					let v2290 = (((v2274 * v2286) + (v2275 * v2287)) + (v2276 * v2288));
					let v2291 = (((v2277 * v2286) + (v2278 * v2287)) + (v2279 * v2288));
					let v2292 = max((bitcast<f32>(signature_[6u].w) - v2221), 0f);
					let v2293 = max((bitcast<f32>(signature_[7u].x) - v2221), 0f);
					let v2294 = max((bitcast<f32>(signature_[7u].y) - v2221), 0f);
					let v2295 = min(max(v2289, (-v2292)), v2292);
					let v2296 = min(max(v2290, (-v2293)), v2293);
					let v2297 = min(max(v2291, (-v2294)), v2294);
					let v2298 = (v2295 == v2289);
					let v2299 = (v2296 == v2290);
					let v2300 = (v2297 == v2291);
					var v2301 = v2219;
					var v2302 = v2218;
					var v2303 = v2217;
					var v2304 = v2204;
					var v2305 = v2203;
					var v2306 = v2202;
					if (!((v2298 & v2299) & v2300)) {
						let v2307 = ((v2277 * v2297) + ((v2273 * v2295) + (v2274 * v2296)));
						let v2308 = ((v2278 * v2297) + ((v2272 * v2295) + (v2275 * v2296)));
						let v2309 = ((v2279 * v2297) + ((v2271 * v2295) + (v2276 * v2296)));
						let v2310 = (v2280 + ((v2229 * v2309) - (v2230 * v2308)));
						let v2311 = (v2281 + ((v2230 * v2307) - (v2228 * v2309)));
						let v2312 = (v2282 + ((v2228 * v2308) - (v2229 * v2307)));
						let v2313 = (v2202 - v2310);
						let v2314 = (v2203 - v2311);
						let v2315 = (v2204 - v2312);
						let v2316 = (select((-0f), 1f, v2298) * ((v2271 * v2315) + ((v2273 * v2313) + (v2272 * v2314))));
						let v2317 = (select((-0f), 1f, v2299) * ((v2276 * v2315) + ((v2274 * v2313) + (v2275 * v2314))));
						let v2318 = (select((-0f), 1f, v2300) * ((v2279 * v2315) + ((v2277 * v2313) + (v2278 * v2314))));
						v2301 = (v2285 + v2309);
						v2302 = (v2284 + v2308);
						v2303 = (v2283 + v2307);
						v2304 = (v2312 + ((v2279 * v2318) + ((v2271 * v2316) + (v2276 * v2317))));
						v2305 = (v2311 + ((v2278 * v2318) + ((v2272 * v2316) + (v2275 * v2317))));
						v2306 = (v2310 + ((v2277 * v2318) + ((v2273 * v2316) + (v2274 * v2317))));
					}
					v2222 = v2301;
					v2223 = v2302;
					v2224 = v2303;
					v2225 = v2304;
					v2226 = v2305;
					v2227 = v2306;
				}
				var v2319 = true;
				if v264 {
					let v2320 = (v2224 - v44);
					let v2321 = (v2223 - v45);
					let v2322 = (v2222 - v46);
					let v2323 = v263 * 2u + v33;
					let v2324 = nearby_[v2323];
					let v2325 = (bitcast<f32>(v2324.y) - sqrt((((v2320 * v2320) + (v2321 * v2321)) + (v2322 * v2322))));
					var v2326 = true;
					if (!(v2325 > (v36 * select(3.2f, 2.5f, (signature_[8u].z == 0u))))) {
						let v2327 = signature_[23u].z;
						let v2328 = u32(atomicAdd(&state_[v32 * 4u + 5u], u32(1u)));
						let v2329 = v2327 * 4u + v2328;
						near_colliders_[v2329] = v33;
						v2326 = false;
					}
					var v2330 = false;
					if v2326 {
						nearby_[v2323].y = bitcast<u32>(v2325);
						v2330 = true;
					}
					v2319 = v2330;
				}
				var v2331 = v2202;
				var v2332 = v2203;
				var v2333 = v2204;
				if v2319 {
					let v2334 = signature_[22u].z;
					let v2335 = v2334 + v33;
					point_[v2335].x = bitcast<u32>(v2224);
					point_[v2335].y = bitcast<u32>(v2223);
					point_[v2335].z = bitcast<u32>(v2222);
					v2331 = v2227;
					v2332 = v2226;
					v2333 = v2225;
				}
				v2198 = min(max(v2333, (-1e+15f)), 1e+15f);
				v2199 = min(max(v2332, (-1e+15f)), 1e+15f);
				v2200 = min(max(v2331, (-1e+15f)), 1e+15f);
			}
			let v2336 = signature_[24u].z;
			let v2337 = v2336 + v33;
			motion_next_[v2337] = vec4u(bitcast<u32>(v2200), bitcast<u32>(v2199), bitcast<u32>(v2198), v51.w);
		}
	}
}

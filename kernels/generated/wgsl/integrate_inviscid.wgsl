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
				let v377 = (v328 > 1u);
				if ((v265 != 0u) & v377) {
					var v378 = 0u;
					loop {
						let v379 = v378;
						let v380 = v379 * 2u;
						let v381 = stack[v380 * 4u + 4u];
						stack[v379 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v381));
						let v382 = stack[v380 * 4u + 1u];
						let v383 = stack[v380 * 4u + 2u];
						let v384 = stack[v380 * 4u + 3u];
						stack[v379 * 4u + 42u] = v382;
						stack[v379 * 4u + 43u] = v383;
						stack[v379 * 4u + 44u] = v384;
						let v385 = (v379 + 1u);
						if (v385 == v328) {
							break;
						}
						else {
							v378 = v385;
							continue;
						}
					}
					let v386 = stack[41u];
					let v387 = bitcast<f32>(v386);
					var v388 = 0u;
					loop {
						let v389 = v388;
						let v390 = stack[v389 * 4u + 41u];
						let v391 = stack[v389 * 4u + 42u];
						let v392 = bitcast<f32>(v391);
						let v393 = stack[v389 * 4u + 43u];
						let v394 = bitcast<f32>(v393);
						let v395 = stack[v389 * 4u + 44u];
						let v396 = bitcast<f32>(v395);
						var v397 = v396;
						var v398 = v394;
						var v399 = v392;
						var v400 = bitcast<f32>(v390);
						var v401 = 0u;
						var v402 = f32();
						var v403 = f32();
						var v404 = f32();
						var v405 = f32();
						loop {
							let v406 = v397;
							let v407 = v398;
							let v408 = v399;
							let v409 = v400;
							let v410 = v401;
							let v411 = stack[v410 * 4u + 42u];
							let v412 = bitcast<f32>(v411);
							let v413 = stack[v410 * 4u + 43u];
							let v414 = bitcast<f32>(v413);
							let v415 = stack[v410 * 4u + 44u];
							let v416 = bitcast<f32>(v415);
							let v417 = min(max((((((v392 * v412) + (v394 * v414)) + (v396 * v416)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v418 = v409;
							var v419 = v408;
							var v420 = v407;
							var v421 = v406;
							if (!((v410 == v389) | (v417 == 0f))) {
								let v422 = stack[v410 * 4u + 41u];
								let v423 = bitcast<f32>(v422);
								let v424 = (max((v387 * (1f - (((v408 * v412) + (v407 * v414)) + (v406 * v416)))), 0f) + 1e-09f);
								let v425 = min(max(((((v409 - v423) * 0.5f) / v424) + 0.5f), 0f), 1f);
								let v426 = (v417 * v425);
								let v427 = (v408 + ((v412 - v408) * v426));
								let v428 = (v407 + ((v414 - v407) * v426));
								let v429 = (v406 + ((v416 - v406) * v426));
								let v430 = inverseSqrt((((v429 * v429) + ((v427 * v427) + (v428 * v428))) + 1e-30f));
								v418 = (v409 + (v426 * ((v423 - v409) - (v424 * (1f - v425)))));
								v419 = (v430 * v427);
								v420 = (v430 * v428);
								v421 = (v430 * v429);
							}
							let v431 = (v410 + 1u);
							if (v431 == v328) {
								v402 = v418;
								v403 = v419;
								v404 = v420;
								v405 = v421;
								break;
							}
							else {
								v397 = v421;
								v398 = v420;
								v399 = v419;
								v400 = v418;
								v401 = v431;
								continue;
							}
						}
						let v432 = v389 * 2u;
						stack[v432 * 4u + 4u] = bitcast<u32>(v402);
						stack[v432 * 4u + 1u] = bitcast<u32>(v403);
						stack[v432 * 4u + 2u] = bitcast<u32>(v404);
						stack[v432 * 4u + 3u] = bitcast<u32>(v405);
						let v433 = (v389 + 1u);
						if (v433 == v328) {
							break;
						}
						else {
							v388 = v433;
							continue;
						}
					}
				}
				if v377 {
					var v434 = 1u;
					loop {
						let v435 = v434;
						let v436 = v435 * 2u;
						let v437 = stack[v436 * 4u + 5u];
						let v438 = stack[v436 * 4u + 1u];
						let v439 = bitcast<f32>(v438);
						let v440 = stack[v436 * 4u + 2u];
						let v441 = bitcast<f32>(v440);
						let v442 = stack[v436 * 4u + 3u];
						let v443 = bitcast<f32>(v442);
						var v444 = bitcast<f32>(v437);
						var v445 = 0u;
						var v446 = f32();
						loop {
							let v447 = v444;
							let v448 = v445;
							let v449 = v448 * 2u;
							let v450 = stack[v449 * 4u + 1u];
							let v451 = stack[v449 * 4u + 2u];
							let v452 = stack[v449 * 4u + 3u];
							let v453 = (v447 * (1f - min(max((((((v439 * bitcast<f32>(v450)) + (v441 * bitcast<f32>(v451))) + (v443 * bitcast<f32>(v452))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v454 = (v448 + 1u);
							if (v454 == v435) {
								v446 = v453;
								break;
							}
							else {
								v444 = v453;
								v445 = v454;
								continue;
							}
						}
						stack[v436 * 4u + 5u] = bitcast<u32>(v446);
						let v455 = (v435 + 1u);
						if (v455 == v328) {
							break;
						}
						else {
							v434 = v455;
							continue;
						}
					}
				}
				let v456 = (v64 * bitcast<f32>(materials_[v56 + 1u].y));
				let v457 = (0.02615384f / v36);
				let v458 = (v40 * v40);
				let v459 = ((v458 * v275) / (v37 * bitcast<f32>(materials_[v56 + 1u].x)));
				let v460 = motion_[v50];
				var v461 = v175;
				var v462 = v174;
				var v463 = v173;
				var v464 = v178;
				var v465 = v177;
				var v466 = v176;
				var v467 = v328;
				if ((v460.w & 268435456u) != 0u) {
					var v468 = 0u;
					var v469 = 0u;
					var v470 = 0u;
					if v264 {
						let v471 = v263 * 2u + v33;
						let v472 = signature_[20u].x;
						let v473 = v472 + v33 * 2u;
						let v474 = nearby_[v471];
						v468 = v474.x;
						v469 = signature_[17u].x;
						v470 = v473;
					}
					let v475 = (v36 * 4.6f);
					let v476 = neighbor_count_[v66];
					var v477 = v175;
					var v478 = v174;
					var v479 = v173;
					var v480 = v178;
					var v481 = v177;
					var v482 = v176;
					var v483 = v328;
					if ((v476 + 4294967295u) < 4294967294u) {
						let v484 = (v468 != 0u);
						let v485 = signature_[17u].x;
						let v486 = signature_[20u].x;
						let v487 = signature_[12u].z;
						let v488 = signature_[14u].z;
						let v489 = v68 + v33;
						var v490 = 0u;
						var v491 = v175;
						var v492 = v174;
						var v493 = v173;
						var v494 = v178;
						var v495 = v177;
						var v496 = v176;
						var v497 = f32();
						var v498 = f32();
						var v499 = f32();
						var v500 = f32();
						var v501 = f32();
						var v502 = f32();
						loop {
							let v503 = v490;
							let v504 = v491;
							let v505 = v492;
							let v506 = v493;
							let v507 = v494;
							let v508 = v495;
							let v509 = v496;
							let v510 = v489 + ((v503 >> 2u) * v485);
							let v511 = v510 * 4u + (v503 & 3u);
							let v512 = neighbors_[v511];
							let v513 = v41 + v512;
							let v514 = pressure_point_[v513];
							let v515 = (bitcast<f32>(v514.x) - v44);
							let v516 = (bitcast<f32>(v514.y) - v45);
							let v517 = (bitcast<f32>(v514.z) - v46);
							var v518 = 0u;
							var v519 = 0u;
							var v520 = 0u;
							if v264 {
								let v521 = v263 * 2u + v512;
								let v522 = v486 + v512 * 2u;
								let v523 = nearby_[v521];
								v518 = v523.x;
								v519 = v485;
								v520 = v522;
							}
							var v524 = 1f;
							var v525 = 0f;
							var v526 = 0f;
							var v527 = 0f;
							var v528 = 0f;
							var v529 = 0f;
							var v530 = 0f;
							var v531 = 0u;
							var v532 = 0f;
							var v533 = 0f;
							var v534 = 0f;
							if v484 {
								let v535 = (v518 != 0u);
								var v536 = 0u;
								var v537 = 1f;
								var v538 = 0f;
								var v539 = 0f;
								var v540 = 0f;
								var v541 = 0f;
								var v542 = 0f;
								var v543 = 0f;
								var v544 = 0u;
								var v545 = 0f;
								var v546 = 0f;
								var v547 = 0f;
								var v548 = f32();
								var v549 = f32();
								var v550 = f32();
								var v551 = u32();
								var v552 = f32();
								var v553 = f32();
								var v554 = f32();
								var v555 = f32();
								var v556 = f32();
								var v557 = f32();
								var v558 = f32();
								loop {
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
									let v570 = v547;
									let v571 = v470 + (v559 * v469) * 2u;
									let v572 = contacts_[v571];
									let v573 = bitcast<f32>(v572.x);
									let v574 = bitcast<f32>(v572.y);
									let v575 = bitcast<f32>(v572.z);
									let v576 = bitcast<f32>(v572.w);
									let v577 = contacts_[v571 + 1u];
									let v578 = bitcast<f32>(v577.x);
									let v579 = bitcast<f32>(v577.y);
									let v580 = bitcast<f32>(v577.z);
									var v581 = v570;
									var v582 = v569;
									var v583 = v568;
									var v584 = v567;
									var v585 = v566;
									var v586 = v565;
									var v587 = v564;
									var v588 = v563;
									var v589 = v562;
									var v590 = v561;
									var v591 = v560;
									if v535 {
										var v592 = 0u;
										var v593 = v560;
										var v594 = v561;
										var v595 = v562;
										var v596 = v563;
										var v597 = v564;
										var v598 = v565;
										var v599 = v566;
										var v600 = v567;
										var v601 = v568;
										var v602 = v569;
										var v603 = v570;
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
											let v627 = v520 + (v615 * v519) * 2u;
											let v628 = contacts_[v627];
											let v629 = bitcast<f32>(v628.x);
											let v630 = bitcast<f32>(v628.y);
											let v631 = bitcast<f32>(v628.z);
											let v632 = bitcast<f32>(v628.w);
											let v633 = (((v573 * v629) + (v574 * v630)) + (v575 * v631));
											var v634 = v626;
											var v635 = v625;
											var v636 = v624;
											var v637 = v623;
											var v638 = v622;
											var v639 = v621;
											var v640 = v620;
											var v641 = v619;
											var v642 = v618;
											var v643 = v617;
											var v644 = v616;
											if ((!(((v576 + v632) + (((v515 * (v573 - v629)) + (v516 * (v574 - v630))) + (v517 * (v575 - v631)))) >= 0f)) & (!(min(v576, v632) <= 0f))) {
												let v645 = contacts_[v627 + 1u];
												var v646 = v616;
												var v647 = v617;
												var v648 = v618;
												var v649 = v619;
												var v650 = v620;
												var v651 = v621;
												var v652 = v622;
												var v653 = v623;
												var v654 = v624;
												var v655 = v625;
												var v656 = v626;
												if ((v577.w == v645.w) & (v633 < v616)) {
													v646 = v633;
													v647 = v573;
													v648 = v574;
													v649 = v575;
													v650 = v578;
													v651 = v579;
													v652 = v580;
													v653 = v577.w;
													v654 = v629;
													v655 = v630;
													v656 = v631;
												}
												v634 = v656;
												v635 = v655;
												v636 = v654;
												v637 = v653;
												v638 = v652;
												v639 = v651;
												v640 = v650;
												v641 = v649;
												v642 = v648;
												v643 = v647;
												v644 = v646;
											}
											let v657 = (v615 + 1u);
											if (v657 == v518) {
												v604 = v634;
												v605 = v635;
												v606 = v636;
												v607 = v637;
												v608 = v638;
												v609 = v639;
												v610 = v640;
												v611 = v641;
												v612 = v642;
												v613 = v643;
												v614 = v644;
												break;
											}
											else {
												v592 = v657;
												v593 = v644;
												v594 = v643;
												v595 = v642;
												v596 = v641;
												v597 = v640;
												v598 = v639;
												v599 = v638;
												v600 = v637;
												v601 = v636;
												v602 = v635;
												v603 = v634;
												continue;
											}
										}
										v581 = v604;
										v582 = v605;
										v583 = v606;
										v584 = v607;
										v585 = v608;
										v586 = v609;
										v587 = v610;
										v588 = v611;
										v589 = v612;
										v590 = v613;
										v591 = v614;
									}
									let v658 = (v559 + 1u);
									if (v658 == v468) {
										v548 = v581;
										v549 = v582;
										v550 = v583;
										v551 = v584;
										v552 = v585;
										v553 = v586;
										v554 = v587;
										v555 = v588;
										v556 = v589;
										v557 = v590;
										v558 = v591;
										break;
									}
									else {
										v536 = v658;
										v537 = v591;
										v538 = v590;
										v539 = v589;
										v540 = v588;
										v541 = v587;
										v542 = v586;
										v543 = v585;
										v544 = v584;
										v545 = v583;
										v546 = v582;
										v547 = v581;
										continue;
									}
								}
								v524 = v558;
								v525 = v557;
								v526 = v556;
								v527 = v555;
								v528 = v554;
								v529 = v553;
								v530 = v552;
								v531 = v551;
								v532 = v550;
								v533 = v549;
								v534 = v548;
							}
							var v659 = v509;
							var v660 = v508;
							var v661 = v507;
							var v662 = v506;
							var v663 = v505;
							var v664 = v504;
							if (!(v524 >= (-0.05f))) {
								let v665 = min(max((((-0.05f) - v524) * 1.6666667f), 0f), 1f);
								let v666 = max((1f - (sqrt((((v515 * v515) + (v516 * v516)) + (v517 * v517))) / v475)), 0f);
								let v667 = (v532 - (v525 * v524));
								let v668 = (v533 - (v526 * v524));
								let v669 = (v534 - (v527 * v524));
								let v670 = ((v530 * v527) + ((v529 * v526) + (v528 * v525)));
								let v671 = ((v530 * v669) + ((v528 * v667) + (v529 * v668)));
								let v672 = (v670 * v670);
								let v673 = (1f - (v666 * 2f));
								let v674 = (v666 * v666);
								let v675 = ((v673 * ((v673 * ((v673 * ((v673 * ((v673 * ((v673 * 0.0514118f) + (-0.1371946f))) + (-0.42142f))) + 0.477104f)) + 0.9834792f)) + (-1.1932573f))) + (-1.0044861f));
								let v676 = ((v673 * ((v673 * ((v673 * ((v673 * ((v673 * ((v673 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
								let v677 = ((v674 * v676) * ((v665 * v665) * (-(3f - (v665 * 2f)))));
								let v678 = (v475 * (v475 * (((v666 * v674) * ((v673 * v675) + 1.4623327f)) * (((v665 * 6f) * (1f - v665)) * 1.6666667f))));
								let v679 = (((v667 * v672) + (v528 * v671)) * v678);
								let v680 = (((v668 * v672) + (v529 * v671)) * v678);
								let v681 = (((v669 * v672) + (v530 * v671)) * v678);
								let v682 = pressure_point_[v513];
								let v683 = bitcast<f32>(v682.w);
								let v684 = (v457 * (v48 + (bitcast<f32>(materials_[v56].x) * (v683 * min(max(((v683 * 4f) + 3f), 0f), 1f)))));
								let v685 = ((v515 * v677) + v679);
								let v686 = ((v516 * v677) + v680);
								let v687 = ((v517 * v677) + v681);
								let v688 = (v509 + (v685 * v684));
								let v689 = (v508 + (v686 * v684));
								let v690 = (v507 + (v687 * v684));
								let v691 = (v506 + (v457 * v685));
								let v692 = (v505 + (v457 * v686));
								let v693 = (v504 + (v457 * v687));
								let v694 = (bitcast<f32>(materials_[v56 + 1u].x) * (v459 * (-v684)));
								let v695 = (v679 * v694);
								let v696 = (v680 * v694);
								let v697 = (v681 * v694);
								let v698 = v487 + v531 * 25u;
								let v699 = colliders_[v698 + 22u];
								let v700 = bitcast<f32>(v699.z);
								if (!(v700 == 0f)) {
									if (!(((v697 * v697) + ((v695 * v695) + (v696 * v696))) == 0f)) {
										let v701 = colliders_[v698 + 19u];
										let v702 = colliders_[v698 + 20u];
										let v703 = (v44 - bitcast<f32>(v701.w));
										let v704 = (v45 - bitcast<f32>(v702.x));
										let v705 = (v46 - bitcast<f32>(v702.y));
										let v706 = (1f / v700);
										let v707 = (v706 * ((v696 * v705) - (v697 * v704)));
										let v708 = (v706 * ((v697 * v703) - (v695 * v705)));
										let v709 = (v706 * ((v695 * v704) - (v696 * v703)));
										let v710 = v488 * 2u + v531 * 31u;
										let v711 = wide_from_float(min(max((v695 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v712 = u32(atomicAdd(&impulse_sums_[v710 * 2u], i32(v711.x)));
										let v713 = (u32((v712 > (v711.x ^ 4294967295u))) + vec2u(v711.y >> 0u, 0u).x);
										if (v713 != 0u) {
											atomicAdd(&impulse_sums_[v710 * 2u + 1u], i32(v713));
										}
										let v714 = wide_from_float(min(max((v696 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v715 = u32(atomicAdd(&impulse_sums_[v710 * 2u + 2u], i32(v714.x)));
										let v716 = (u32((v715 > (v714.x ^ 4294967295u))) + vec2u(v714.y >> 0u, 0u).x);
										if (v716 != 0u) {
											atomicAdd(&impulse_sums_[v710 * 2u + 3u], i32(v716));
										}
										let v717 = wide_from_float(min(max((v697 * (-16777216f)), (-1e+15f)), 1e+15f));
										let v718 = u32(atomicAdd(&impulse_sums_[v710 * 2u + 4u], i32(v717.x)));
										let v719 = (u32((v718 > (v717.x ^ 4294967295u))) + vec2u(v717.y >> 0u, 0u).x);
										if (v719 != 0u) {
											atomicAdd(&impulse_sums_[v710 * 2u + 5u], i32(v719));
										}
										let v720 = wide_from_float(min(max((v707 * 16777216f), (-1e+15f)), 1e+15f));
										let v721 = u32(atomicAdd(&impulse_sums_[v710 * 2u + 6u], i32(v720.x)));
										let v722 = (u32((v721 > (v720.x ^ 4294967295u))) + vec2u(v720.y >> 0u, 0u).x);
										if (v722 != 0u) {
											atomicAdd(&impulse_sums_[v710 * 2u + 7u], i32(v722));
										}
										let v723 = wide_from_float(min(max((v708 * 16777216f), (-1e+15f)), 1e+15f));
										let v724 = u32(atomicAdd(&impulse_sums_[v710 * 2u + 8u], i32(v723.x)));
										let v725 = (u32((v724 > (v723.x ^ 4294967295u))) + vec2u(v723.y >> 0u, 0u).x);
										if (v725 != 0u) {
											atomicAdd(&impulse_sums_[v710 * 2u + 9u], i32(v725));
										}
										let v726 = wide_from_float(min(max((v709 * 16777216f), (-1e+15f)), 1e+15f));
										let v727 = u32(atomicAdd(&impulse_sums_[v710 * 2u + 10u], i32(v726.x)));
										let v728 = (u32((v727 > (v726.x ^ 4294967295u))) + vec2u(v726.y >> 0u, 0u).x);
										if (v728 != 0u) {
											atomicAdd(&impulse_sums_[v710 * 2u + 11u], i32(v728));
										}
									}
								}
								v659 = v688;
								v660 = v689;
								v661 = v690;
								v662 = v691;
								v663 = v692;
								v664 = v693;
							}
							let v729 = (v503 + 1u);
							let v730 = neighbor_count_[v66];
							if (!((v730 != 4294967295u) & (v730 > v729))) {
								v497 = v659;
								v498 = v660;
								v499 = v661;
								v500 = v662;
								v501 = v663;
								v502 = v664;
								break;
							}
							else {
								v490 = v729;
								v491 = v664;
								v492 = v663;
								v493 = v662;
								v494 = v661;
								v495 = v660;
								v496 = v659;
								continue;
							}
						}
						let v731 = stack[0u];
						v477 = v502;
						v478 = v501;
						v479 = v500;
						v480 = v499;
						v481 = v498;
						v482 = v497;
						v483 = v731;
					}
					v461 = v477;
					v462 = v478;
					v463 = v479;
					v464 = v480;
					v465 = v481;
					v466 = v482;
					v467 = v483;
				}
				let v732 = bitcast<f32>(materials_[v56].x);
				let v733 = 0u * 0x01010101u;
				local1[0u] = v733;
				local1[1u] = v733;
				local1[2u] = v733;
				local1[3u] = v733;
				local1[4u] = v733;
				local1[5u] = v733;
				local1[6u] = v733;
				local1[7u] = v733;
				let v734 = 0u * 0x01010101u;
				local0[0u] = v734;
				local0[1u] = v734;
				local0[2u] = v734;
				local0[3u] = v734;
				local0[4u] = v734;
				local0[5u] = v734;
				local0[6u] = v734;
				local0[7u] = v734;
				let v735 = (v467 != 0u);
				var v736 = 0f;
				var v737 = 0f;
				var v738 = 0f;
				var v739 = 0f;
				var v740 = 0f;
				var v741 = 0f;
				if v735 {
					let v742 = (v36 * 6.4f);
					let v743 = (v742 * v742);
					let v744 = (v36 * 4.6f);
					let v745 = (1f / v744);
					let v746 = (signature_[13u].x != 0u);
					let v747 = v68 + v33;
					let v748 = signature_[17u].x;
					let v749 = signature_[20u].z;
					let v750 = v749 + v748;
					let v751 = (v48 * 2f);
					var v752 = 0f;
					var v753 = 0f;
					var v754 = 0f;
					var v755 = 0f;
					var v756 = 1u;
					var v757 = 0f;
					var v758 = 0f;
					var v759 = f32();
					var v760 = f32();
					var v761 = f32();
					var v762 = f32();
					var v763 = f32();
					var v764 = f32();
					loop {
						let v765 = v752;
						let v766 = v753;
						let v767 = v754;
						let v768 = v755;
						let v769 = v756;
						let v770 = v757;
						let v771 = v758;
						let v772 = countTrailingZeros(v769);
						let v773 = (v769 != 0u);
						var v774 = 0f;
						var v775 = 0f;
						var v776 = 0f;
						var v777 = 1f;
						var v778 = 0f;
						var v779 = v772;
						var v780 = 0f;
						if v773 {
							var v781 = v769;
							var v782 = 0f;
							var v783 = v772;
							var v784 = 0f;
							var v785 = 1f;
							var v786 = 0f;
							var v787 = 0f;
							var v788 = 0f;
							var v789 = u32();
							var v790 = f32();
							var v791 = f32();
							var v792 = f32();
							var v793 = f32();
							var v794 = f32();
							var v795 = f32();
							loop {
								let v796 = v781;
								let v797 = v782;
								let v798 = v783;
								let v799 = v784;
								let v800 = v785;
								let v801 = v786;
								let v802 = v787;
								let v803 = v788;
								let v804 = countTrailingZeros(v796);
								let v805 = v804 * 2u;
								let v806 = stack[v805 * 4u + 1u];
								let v807 = bitcast<f32>(v806);
								let v808 = stack[v805 * 4u + 2u];
								let v809 = bitcast<f32>(v808);
								let v810 = stack[v805 * 4u + 3u];
								let v811 = bitcast<f32>(v810);
								let v812 = stack[v805 * 4u + 4u];
								let v813 = stack[v805 * 4u + 5u];
								let v814 = bitcast<f32>(v813);
								let v815 = stack[v805 * 4u + 6u];
								let v816 = stack[v805 * 4u + 8u];
								let v817 = bitcast<f32>(v816);
								let v818 = max(bitcast<f32>(v812), 0f);
								let v819 = (1u << v804);
								var v820 = v818;
								var v821 = v800;
								if (v819 != v769) {
									var v822 = (v819 ^ v769);
									var v823 = v818;
									var v824 = v800;
									var v825 = f32();
									var v826 = f32();
									loop {
										let v827 = v822;
										let v828 = v823;
										let v829 = v824;
										let v830 = countTrailingZeros(v827);
										let v831 = v830 * 2u;
										let v832 = stack[v831 * 4u + 1u];
										let v833 = stack[v831 * 4u + 2u];
										let v834 = stack[v831 * 4u + 3u];
										let v835 = stack[v831 * 4u + 4u];
										let v836 = max((-(((v807 * bitcast<f32>(v832)) + (v809 * bitcast<f32>(v833))) + (v811 * bitcast<f32>(v834)))), 0f);
										let v837 = (v828 + (max(bitcast<f32>(v835), 0f) * v836));
										let v838 = select(v829, (v829 * (v836 + 1f)), (v830 > v804));
										let v839 = ((v827 + 4294967295u) & v827);
										if (v839 == 0u) {
											v825 = v837;
											v826 = v838;
											break;
										}
										else {
											v822 = v839;
											v823 = v837;
											v824 = v838;
											continue;
										}
									}
									v820 = v825;
									v821 = v826;
								}
								let v840 = (v814 * v821);
								let v841 = (v820 * 4f);
								let v842 = (v801 + (v818 * v841));
								let v843 = (v802 + (v807 * v841));
								let v844 = (v803 + (v809 * v841));
								let v845 = (v799 + (v811 * v841));
								var v846 = true;
								if (v796 != v769) {
									let v847 = v798 * 2u;
									let v848 = stack[v847 * 4u + 8u];
									let v849 = bitcast<f32>(v848);
									var v850 = bool();
									var v851 = true;
									if (v817 == v849) {
										let v852 = stack[v847 * 4u + 6u];
										var v853 = bool();
										var v854 = true;
										if (v815 != v852) {
											v853 = (v815 < v852);
											v854 = false;
										}
										var v855 = v853;
										if v854 {
											let v856 = stack[v847 * 4u + 1u];
											let v857 = stack[v847 * 4u + 2u];
											let v858 = stack[v847 * 4u + 3u];
											v855 = (((((v807 - bitcast<f32>(v856)) * 0.31f) - (v809 - bitcast<f32>(v857))) + ((v811 - bitcast<f32>(v858)) * 0.57f)) > 0f);
										}
										v850 = v855;
										v851 = false;
									}
									var v859 = v850;
									if v851 {
										v859 = (v817 < v849);
									}
									v846 = v859;
								}
								var v860 = v798;
								var v861 = v797;
								if v846 {
									v860 = v804;
									v861 = v841;
								}
								let v862 = ((v796 + 4294967295u) & v796);
								if (v862 == 0u) {
									v789 = v860;
									v790 = v861;
									v791 = v840;
									v792 = v842;
									v793 = v843;
									v794 = v844;
									v795 = v845;
									break;
								}
								else {
									v781 = v862;
									v782 = v861;
									v783 = v860;
									v784 = v845;
									v785 = v840;
									v786 = v842;
									v787 = v843;
									v788 = v844;
									continue;
								}
							}
							v774 = v794;
							v775 = v793;
							v776 = v792;
							v777 = v791;
							v778 = v795;
							v779 = v789;
							v780 = v790;
						}
						var v863 = v770;
						var v864 = v771;
						var v865 = v768;
						var v866 = v767;
						var v867 = v766;
						var v868 = v765;
						if ((v777 > 0.01f) & (v776 < v743)) {
							let v869 = v779 * 2u;
							let v870 = stack[v869 * 4u + 1u];
							let v871 = bitcast<f32>(v870);
							let v872 = stack[v869 * 4u + 2u];
							let v873 = bitcast<f32>(v872);
							let v874 = stack[v869 * 4u + 3u];
							let v875 = bitcast<f32>(v874);
							let v876 = stack[v869 * 4u + 4u];
							let v877 = bitcast<f32>(v876);
							let v878 = neighbor_count_[v66];
							let v879 = select(v878, 0u, (v878 == 4294967295u));
							var v880 = 0f;
							var v881 = 0f;
							var v882 = 0f;
							var v883 = 0f;
							var v884 = 0f;
							var v885 = 0f;
							var v886 = 0f;
							var v887 = 0f;
							var v888 = 0f;
							var v889 = 0f;
							if (v879 != 0u) {
								let v890 = neighbors_[v747 * 4u + 3u];
								let v891 = neighbors_[v747 * 4u + 2u];
								let v892 = neighbors_[v747 * 4u + 1u];
								let v893 = neighbors_[v747 * 4u];
								let v894 = stack[v869 * 4u + 7u];
								let v895 = ((((v894 >> 8u) & 255u) & 1u) != 0u);
								let v896 = (v769 == 1u);
								var v897 = v890;
								var v898 = v891;
								var v899 = v892;
								var v900 = v893;
								var v901 = 0u;
								var v902 = 0f;
								var v903 = 0f;
								var v904 = 0f;
								var v905 = 0f;
								var v906 = 0f;
								var v907 = 0f;
								var v908 = 0f;
								var v909 = 0f;
								var v910 = 0f;
								var v911 = 0f;
								var v912 = f32();
								var v913 = f32();
								var v914 = f32();
								var v915 = f32();
								var v916 = f32();
								var v917 = f32();
								var v918 = f32();
								var v919 = f32();
								var v920 = f32();
								var v921 = f32();
								loop {
									let v922 = v897;
									let v923 = v898;
									let v924 = v899;
									let v925 = v900;
									let v926 = v901;
									let v927 = v902;
									let v928 = v903;
									let v929 = v904;
									let v930 = v905;
									let v931 = v906;
									let v932 = v907;
									let v933 = v908;
									let v934 = v909;
									let v935 = v910;
									let v936 = v911;
									let v937 = (v926 + 4u);
									let v938 = (v937 < v879);
									let v939 = (!v938);
									var v940 = v925;
									var v941 = v924;
									var v942 = v923;
									var v943 = v922;
									if v938 {
										let v944 = v747 + (((v926 >> 2u) + 1u) * v748);
										let v945 = neighbors_[v944 * 4u];
										let v946 = neighbors_[v944 * 4u + 1u];
										let v947 = neighbors_[v944 * 4u + 2u];
										let v948 = neighbors_[v944 * 4u + 3u];
										v940 = v945;
										v941 = v946;
										v942 = v947;
										v943 = v948;
									}
									let v949 = v41 + v925;
									let v950 = pressure_point_[v949];
									let v951 = bitcast<f32>(v950.w);
									let v952 = (bitcast<f32>(v950.x) - v44);
									let v953 = (bitcast<f32>(v950.y) - v45);
									let v954 = (bitcast<f32>(v950.z) - v46);
									let v955 = (v776 + (((v952 * (v775 + v952)) + (v953 * (v774 + v953))) + (v954 * (v778 + v954))));
									var v956 = f32();
									var v957 = f32();
									var v958 = f32();
									var v959 = f32();
									var v960 = f32();
									var v961 = f32();
									var v962 = f32();
									var v963 = f32();
									var v964 = f32();
									var v965 = f32();
									var v966 = true;
									if v746 {
										let v967 = v749 + v925;
										let v968 = nearest_walls_[v967];
										let v969 = bitcast<f32>(v968.x);
										let v970 = bitcast<f32>(v968.y);
										let v971 = bitcast<f32>(v968.z);
										let v972 = bitcast<f32>(v968.w);
										let v973 = v750 + v925;
										let v974 = nearest_walls_[v973];
										let v975 = bitcast<f32>(v974.x);
										let v976 = bitcast<f32>(v974.y);
										let v977 = bitcast<f32>(v974.z);
										let v978 = bitcast<f32>(v974.w);
										let v979 = (v877 + (((v871 * v952) + (v873 * v953)) + (v875 * v954)));
										let v980 = (((v871 * v969) + (v873 * v970)) + (v875 * v971));
										var v981 = v980;
										if v895 {
											v981 = max(v980, ((min(max((((((v969 * v969) + (v970 * v970)) + (v971 * v971)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v982 = (v972 - v979);
										let v983 = (((v871 * v975) + (v873 * v976)) + (v875 * v977));
										var v984 = v983;
										if v895 {
											v984 = max(v983, ((min(max((((((v975 * v975) + (v976 * v976)) + (v977 * v977)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v985 = max(v981, v984);
										let v986 = min(max(((v985 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v987 = (v982 + (v986 * ((v978 - v972) * min(max(((v985 - v981) * 1e+20f), 0f), 1f))));
										let v988 = max(v987, (v986 * v987));
										var v989 = v936;
										var v990 = v935;
										var v991 = v934;
										var v992 = v933;
										var v993 = v932;
										var v994 = v931;
										var v995 = v930;
										var v996 = v929;
										var v997 = v928;
										var v998 = v927;
										var v999 = 0f;
										if v896 {
											let v1000 = (min(max(((v981 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v988 - v982) * 1e+20f), 0f), 1f));
											var v1001 = v927;
											var v1002 = v928;
											var v1003 = v929;
											var v1004 = v930;
											var v1005 = v931;
											var v1006 = v932;
											var v1007 = v933;
											var v1008 = v934;
											var v1009 = v935;
											var v1010 = v936;
											if (v1000 > 0f) {
												let v1011 = max((1f - (v745 * sqrt(max((v955 + (v780 * v982)), 0f)))), 0f);
												let v1012 = (1f - (v1011 * 2f));
												let v1013 = ((v1012 * ((v1012 * ((v1012 * ((v1012 * ((v1012 * ((v1012 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1014 = (((v1011 * v1011) * v1013) * v1000);
												let v1015 = ((v48 * v1014) + (v951 * v1014));
												v1001 = (v927 + (v982 * v1014));
												v1002 = (v928 + (v954 * v1014));
												v1003 = (v929 + (v953 * v1014));
												v1004 = (v930 + (v952 * v1014));
												v1005 = (v931 + v1014);
												v1006 = (v932 + v1015);
												v1007 = (v933 + (v982 * v1015));
												v1008 = (v934 + (v954 * v1015));
												v1009 = (v935 + (v953 * v1015));
												v1010 = (v936 + (v952 * v1015));
											}
											v989 = v1010;
											v990 = v1009;
											v991 = v1008;
											v992 = v1007;
											v993 = v1006;
											v994 = v1005;
											v995 = v1004;
											v996 = v1003;
											v997 = v1002;
											v998 = v1001;
											v999 = v1000;
										}
										let v1016 = max((1f - (v745 * sqrt(max((v955 + (v780 * v988)), 0f)))), 0f);
										let v1017 = (1f - (v1016 * 2f));
										let v1018 = ((v1017 * ((v1017 * ((v1017 * ((v1017 * ((v1017 * ((v1017 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1019 = (((v1016 * v1016) * v1018) * (1f - v999));
										let v1020 = ((v48 * v1019) + (v951 * v1019));
										v956 = (v998 + (v988 * v1019));
										v957 = (v997 + (v954 * v1019));
										v958 = (v996 + (v953 * v1019));
										v959 = (v995 + (v952 * v1019));
										v960 = (v994 + v1019);
										v961 = (v993 + v1020);
										v962 = (v992 + (v988 * v1020));
										v963 = (v991 + (v954 * v1020));
										v964 = (v990 + (v953 * v1020));
										v965 = (v989 + (v952 * v1020));
										v966 = false;
									}
									var v1021 = v965;
									var v1022 = v964;
									var v1023 = v963;
									var v1024 = v962;
									var v1025 = v961;
									var v1026 = v960;
									var v1027 = v959;
									var v1028 = v958;
									var v1029 = v957;
									var v1030 = v956;
									if v966 {
										let v1031 = max((1f - (v745 * sqrt(max((v955 + 0f), 0f)))), 0f);
										let v1032 = (1f - (v1031 * 2f));
										let v1033 = ((v1032 * ((v1032 * ((v1032 * ((v1032 * ((v1032 * ((v1032 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1034 = ((v1031 * v1031) * v1033);
										let v1035 = ((v48 * v1034) + (v951 * v1034));
										v1021 = (v936 + (v952 * v1035));
										v1022 = (v935 + (v953 * v1035));
										v1023 = (v934 + (v954 * v1035));
										v1024 = (v933 + (v1035 * 0f));
										v1025 = (v932 + v1035);
										v1026 = (v931 + v1034);
										v1027 = (v930 + (v952 * v1034));
										v1028 = (v929 + (v953 * v1034));
										v1029 = (v928 + (v954 * v1034));
										v1030 = (v927 + (v1034 * 0f));
									}
									let v1036 = v41 + v924;
									let v1037 = pressure_point_[v1036];
									let v1038 = bitcast<f32>(v1037.w);
									let v1039 = (bitcast<f32>(v1037.x) - v44);
									let v1040 = (bitcast<f32>(v1037.y) - v45);
									let v1041 = (bitcast<f32>(v1037.z) - v46);
									let v1042 = (v776 + (((v1039 * (v775 + v1039)) + (v1040 * (v774 + v1040))) + (v1041 * (v778 + v1041))));
									var v1043 = f32();
									var v1044 = f32();
									var v1045 = f32();
									var v1046 = f32();
									var v1047 = f32();
									var v1048 = f32();
									var v1049 = f32();
									var v1050 = f32();
									var v1051 = f32();
									var v1052 = f32();
									var v1053 = true;
									if v746 {
										let v1054 = v749 + v924;
										let v1055 = nearest_walls_[v1054];
										let v1056 = bitcast<f32>(v1055.x);
										let v1057 = bitcast<f32>(v1055.y);
										let v1058 = bitcast<f32>(v1055.z);
										let v1059 = bitcast<f32>(v1055.w);
										let v1060 = v750 + v924;
										let v1061 = nearest_walls_[v1060];
										let v1062 = bitcast<f32>(v1061.x);
										let v1063 = bitcast<f32>(v1061.y);
										let v1064 = bitcast<f32>(v1061.z);
										let v1065 = bitcast<f32>(v1061.w);
										let v1066 = (v877 + (((v871 * v1039) + (v873 * v1040)) + (v875 * v1041)));
										let v1067 = (((v871 * v1056) + (v873 * v1057)) + (v875 * v1058));
										var v1068 = v1067;
										if v895 {
											v1068 = max(v1067, ((min(max((((((v1056 * v1056) + (v1057 * v1057)) + (v1058 * v1058)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1069 = (v1059 - v1066);
										let v1070 = (((v871 * v1062) + (v873 * v1063)) + (v875 * v1064));
										var v1071 = v1070;
										if v895 {
											v1071 = max(v1070, ((min(max((((((v1062 * v1062) + (v1063 * v1063)) + (v1064 * v1064)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1072 = max(v1068, v1071);
										let v1073 = min(max(((v1072 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1074 = (v1069 + (v1073 * ((v1065 - v1059) * min(max(((v1072 - v1068) * 1e+20f), 0f), 1f))));
										let v1075 = max(v1074, (v1073 * v1074));
										var v1076 = v1021;
										var v1077 = v1022;
										var v1078 = v1023;
										var v1079 = v1024;
										var v1080 = v1025;
										var v1081 = v1026;
										var v1082 = v1027;
										var v1083 = v1028;
										var v1084 = v1029;
										var v1085 = v1030;
										var v1086 = 0f;
										if v896 {
											let v1087 = (min(max(((v1068 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1075 - v1069) * 1e+20f), 0f), 1f));
											var v1088 = v1030;
											var v1089 = v1029;
											var v1090 = v1028;
											var v1091 = v1027;
											var v1092 = v1026;
											var v1093 = v1025;
											var v1094 = v1024;
											var v1095 = v1023;
											var v1096 = v1022;
											var v1097 = v1021;
											if (v1087 > 0f) {
												let v1098 = max((1f - (v745 * sqrt(max((v1042 + (v780 * v1069)), 0f)))), 0f);
												let v1099 = (1f - (v1098 * 2f));
												let v1100 = ((v1099 * ((v1099 * ((v1099 * ((v1099 * ((v1099 * ((v1099 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1101 = (((v1098 * v1098) * v1100) * v1087);
												let v1102 = ((v48 * v1101) + (v1038 * v1101));
												v1088 = (v1030 + (v1069 * v1101));
												v1089 = (v1029 + (v1041 * v1101));
												v1090 = (v1028 + (v1040 * v1101));
												v1091 = (v1027 + (v1039 * v1101));
												v1092 = (v1026 + v1101);
												v1093 = (v1025 + v1102);
												v1094 = (v1024 + (v1069 * v1102));
												v1095 = (v1023 + (v1041 * v1102));
												v1096 = (v1022 + (v1040 * v1102));
												v1097 = (v1021 + (v1039 * v1102));
											}
											v1076 = v1097;
											v1077 = v1096;
											v1078 = v1095;
											v1079 = v1094;
											v1080 = v1093;
											v1081 = v1092;
											v1082 = v1091;
											v1083 = v1090;
											v1084 = v1089;
											v1085 = v1088;
											v1086 = v1087;
										}
										let v1103 = max((1f - (v745 * sqrt(max((v1042 + (v780 * v1075)), 0f)))), 0f);
										let v1104 = (1f - (v1103 * 2f));
										let v1105 = ((v1104 * ((v1104 * ((v1104 * ((v1104 * ((v1104 * ((v1104 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1106 = (((v1103 * v1103) * v1105) * (1f - v1086));
										let v1107 = ((v48 * v1106) + (v1038 * v1106));
										v1043 = (v1085 + (v1075 * v1106));
										v1044 = (v1084 + (v1041 * v1106));
										v1045 = (v1083 + (v1040 * v1106));
										v1046 = (v1082 + (v1039 * v1106));
										v1047 = (v1081 + v1106);
										v1048 = (v1080 + v1107);
										v1049 = (v1079 + (v1075 * v1107));
										v1050 = (v1078 + (v1041 * v1107));
										v1051 = (v1077 + (v1040 * v1107));
										v1052 = (v1076 + (v1039 * v1107));
										v1053 = false;
									}
									var v1108 = v1052;
									var v1109 = v1051;
									var v1110 = v1050;
									var v1111 = v1049;
									var v1112 = v1048;
									var v1113 = v1047;
									var v1114 = v1046;
									var v1115 = v1045;
									var v1116 = v1044;
									var v1117 = v1043;
									if v1053 {
										let v1118 = max((1f - (v745 * sqrt(max((v1042 + 0f), 0f)))), 0f);
										let v1119 = (1f - (v1118 * 2f));
										let v1120 = ((v1119 * ((v1119 * ((v1119 * ((v1119 * ((v1119 * ((v1119 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1121 = ((v1118 * v1118) * v1120);
										let v1122 = ((v48 * v1121) + (v1038 * v1121));
										v1108 = (v1021 + (v1039 * v1122));
										v1109 = (v1022 + (v1040 * v1122));
										v1110 = (v1023 + (v1041 * v1122));
										v1111 = (v1024 + (v1122 * 0f));
										v1112 = (v1025 + v1122);
										v1113 = (v1026 + v1121);
										v1114 = (v1027 + (v1039 * v1121));
										v1115 = (v1028 + (v1040 * v1121));
										v1116 = (v1029 + (v1041 * v1121));
										v1117 = (v1030 + (v1121 * 0f));
									}
									let v1123 = v41 + v923;
									let v1124 = pressure_point_[v1123];
									let v1125 = bitcast<f32>(v1124.w);
									let v1126 = (bitcast<f32>(v1124.x) - v44);
									let v1127 = (bitcast<f32>(v1124.y) - v45);
									let v1128 = (bitcast<f32>(v1124.z) - v46);
									let v1129 = (v776 + (((v1126 * (v775 + v1126)) + (v1127 * (v774 + v1127))) + (v1128 * (v778 + v1128))));
									var v1130 = f32();
									var v1131 = f32();
									var v1132 = f32();
									var v1133 = f32();
									var v1134 = f32();
									var v1135 = f32();
									var v1136 = f32();
									var v1137 = f32();
									var v1138 = f32();
									var v1139 = f32();
									var v1140 = true;
									if v746 {
										let v1141 = v749 + v923;
										let v1142 = nearest_walls_[v1141];
										let v1143 = bitcast<f32>(v1142.x);
										let v1144 = bitcast<f32>(v1142.y);
										let v1145 = bitcast<f32>(v1142.z);
										let v1146 = bitcast<f32>(v1142.w);
										let v1147 = v750 + v923;
										let v1148 = nearest_walls_[v1147];
										let v1149 = bitcast<f32>(v1148.x);
										let v1150 = bitcast<f32>(v1148.y);
										let v1151 = bitcast<f32>(v1148.z);
										let v1152 = bitcast<f32>(v1148.w);
										let v1153 = (v877 + (((v871 * v1126) + (v873 * v1127)) + (v875 * v1128)));
										let v1154 = (((v871 * v1143) + (v873 * v1144)) + (v875 * v1145));
										var v1155 = v1154;
										if v895 {
											v1155 = max(v1154, ((min(max((((((v1143 * v1143) + (v1144 * v1144)) + (v1145 * v1145)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1156 = (v1146 - v1153);
										let v1157 = (((v871 * v1149) + (v873 * v1150)) + (v875 * v1151));
										var v1158 = v1157;
										if v895 {
											v1158 = max(v1157, ((min(max((((((v1149 * v1149) + (v1150 * v1150)) + (v1151 * v1151)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1159 = max(v1155, v1158);
										let v1160 = min(max(((v1159 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1161 = (v1156 + (v1160 * ((v1152 - v1146) * min(max(((v1159 - v1155) * 1e+20f), 0f), 1f))));
										let v1162 = max(v1161, (v1160 * v1161));
										var v1163 = v1108;
										var v1164 = v1109;
										var v1165 = v1110;
										var v1166 = v1111;
										var v1167 = v1112;
										var v1168 = v1113;
										var v1169 = v1114;
										var v1170 = v1115;
										var v1171 = v1116;
										var v1172 = v1117;
										var v1173 = 0f;
										if v896 {
											let v1174 = (min(max(((v1155 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1162 - v1156) * 1e+20f), 0f), 1f));
											var v1175 = v1117;
											var v1176 = v1116;
											var v1177 = v1115;
											var v1178 = v1114;
											var v1179 = v1113;
											var v1180 = v1112;
											var v1181 = v1111;
											var v1182 = v1110;
											var v1183 = v1109;
											var v1184 = v1108;
											if (v1174 > 0f) {
												let v1185 = max((1f - (v745 * sqrt(max((v1129 + (v780 * v1156)), 0f)))), 0f);
												let v1186 = (1f - (v1185 * 2f));
												let v1187 = ((v1186 * ((v1186 * ((v1186 * ((v1186 * ((v1186 * ((v1186 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1188 = (((v1185 * v1185) * v1187) * v1174);
												let v1189 = ((v48 * v1188) + (v1125 * v1188));
												v1175 = (v1117 + (v1156 * v1188));
												v1176 = (v1116 + (v1128 * v1188));
												v1177 = (v1115 + (v1127 * v1188));
												v1178 = (v1114 + (v1126 * v1188));
												v1179 = (v1113 + v1188);
												v1180 = (v1112 + v1189);
												v1181 = (v1111 + (v1156 * v1189));
												v1182 = (v1110 + (v1128 * v1189));
												v1183 = (v1109 + (v1127 * v1189));
												v1184 = (v1108 + (v1126 * v1189));
											}
											v1163 = v1184;
											v1164 = v1183;
											v1165 = v1182;
											v1166 = v1181;
											v1167 = v1180;
											v1168 = v1179;
											v1169 = v1178;
											v1170 = v1177;
											v1171 = v1176;
											v1172 = v1175;
											v1173 = v1174;
										}
										let v1190 = max((1f - (v745 * sqrt(max((v1129 + (v780 * v1162)), 0f)))), 0f);
										let v1191 = (1f - (v1190 * 2f));
										let v1192 = ((v1191 * ((v1191 * ((v1191 * ((v1191 * ((v1191 * ((v1191 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1193 = (((v1190 * v1190) * v1192) * (1f - v1173));
										let v1194 = ((v48 * v1193) + (v1125 * v1193));
										v1130 = (v1172 + (v1162 * v1193));
										v1131 = (v1171 + (v1128 * v1193));
										v1132 = (v1170 + (v1127 * v1193));
										v1133 = (v1169 + (v1126 * v1193));
										v1134 = (v1168 + v1193);
										v1135 = (v1167 + v1194);
										v1136 = (v1166 + (v1162 * v1194));
										v1137 = (v1165 + (v1128 * v1194));
										v1138 = (v1164 + (v1127 * v1194));
										v1139 = (v1163 + (v1126 * v1194));
										v1140 = false;
									}
									var v1195 = v1139;
									var v1196 = v1138;
									var v1197 = v1137;
									var v1198 = v1136;
									var v1199 = v1135;
									var v1200 = v1134;
									var v1201 = v1133;
									var v1202 = v1132;
									var v1203 = v1131;
									var v1204 = v1130;
									if v1140 {
										let v1205 = max((1f - (v745 * sqrt(max((v1129 + 0f), 0f)))), 0f);
										let v1206 = (1f - (v1205 * 2f));
										let v1207 = ((v1206 * ((v1206 * ((v1206 * ((v1206 * ((v1206 * ((v1206 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1208 = ((v1205 * v1205) * v1207);
										let v1209 = ((v48 * v1208) + (v1125 * v1208));
										v1195 = (v1108 + (v1126 * v1209));
										v1196 = (v1109 + (v1127 * v1209));
										v1197 = (v1110 + (v1128 * v1209));
										v1198 = (v1111 + (v1209 * 0f));
										v1199 = (v1112 + v1209);
										v1200 = (v1113 + v1208);
										v1201 = (v1114 + (v1126 * v1208));
										v1202 = (v1115 + (v1127 * v1208));
										v1203 = (v1116 + (v1128 * v1208));
										v1204 = (v1117 + (v1208 * 0f));
									}
									let v1210 = v41 + v922;
									let v1211 = pressure_point_[v1210];
									let v1212 = bitcast<f32>(v1211.w);
									let v1213 = (bitcast<f32>(v1211.x) - v44);
									let v1214 = (bitcast<f32>(v1211.y) - v45);
									let v1215 = (bitcast<f32>(v1211.z) - v46);
									let v1216 = (v776 + (((v1213 * (v775 + v1213)) + (v1214 * (v774 + v1214))) + (v1215 * (v778 + v1215))));
									var v1217 = f32();
									var v1218 = f32();
									var v1219 = f32();
									var v1220 = f32();
									var v1221 = f32();
									var v1222 = f32();
									var v1223 = f32();
									var v1224 = f32();
									var v1225 = f32();
									var v1226 = f32();
									var v1227 = true;
									if v746 {
										let v1228 = v749 + v922;
										let v1229 = nearest_walls_[v1228];
										let v1230 = bitcast<f32>(v1229.x);
										let v1231 = bitcast<f32>(v1229.y);
										let v1232 = bitcast<f32>(v1229.z);
										let v1233 = bitcast<f32>(v1229.w);
										let v1234 = v750 + v922;
										let v1235 = nearest_walls_[v1234];
										let v1236 = bitcast<f32>(v1235.x);
										let v1237 = bitcast<f32>(v1235.y);
										let v1238 = bitcast<f32>(v1235.z);
										let v1239 = bitcast<f32>(v1235.w);
										let v1240 = (v877 + (((v871 * v1213) + (v873 * v1214)) + (v875 * v1215)));
										let v1241 = (((v871 * v1230) + (v873 * v1231)) + (v875 * v1232));
										var v1242 = v1241;
										if v895 {
											v1242 = max(v1241, ((min(max((((((v1230 * v1230) + (v1231 * v1231)) + (v1232 * v1232)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1243 = (v1233 - v1240);
										let v1244 = (((v871 * v1236) + (v873 * v1237)) + (v875 * v1238));
										var v1245 = v1244;
										if v895 {
											v1245 = max(v1244, ((min(max((((((v1236 * v1236) + (v1237 * v1237)) + (v1238 * v1238)) + (-1.01f)) * 1e+20f), 0f), 1f) * 2f) + (-1f)));
										}
										let v1246 = max(v1242, v1245);
										let v1247 = min(max(((v1246 + (-0.48f)) * 1e+20f), 0f), 1f);
										let v1248 = (v1243 + (v1247 * ((v1239 - v1233) * min(max(((v1246 - v1242) * 1e+20f), 0f), 1f))));
										let v1249 = max(v1248, (v1247 * v1248));
										var v1250 = v1195;
										var v1251 = v1196;
										var v1252 = v1197;
										var v1253 = v1198;
										var v1254 = v1199;
										var v1255 = v1200;
										var v1256 = v1201;
										var v1257 = v1202;
										var v1258 = v1203;
										var v1259 = v1204;
										var v1260 = 0f;
										if v896 {
											let v1261 = (min(max(((v1242 + (-0.42f)) * 16.666666f), 0f), 1f) * min(max(((v1249 - v1243) * 1e+20f), 0f), 1f));
											var v1262 = v1204;
											var v1263 = v1203;
											var v1264 = v1202;
											var v1265 = v1201;
											var v1266 = v1200;
											var v1267 = v1199;
											var v1268 = v1198;
											var v1269 = v1197;
											var v1270 = v1196;
											var v1271 = v1195;
											if (v1261 > 0f) {
												let v1272 = max((1f - (v745 * sqrt(max((v1216 + (v780 * v1243)), 0f)))), 0f);
												let v1273 = (1f - (v1272 * 2f));
												let v1274 = ((v1273 * ((v1273 * ((v1273 * ((v1273 * ((v1273 * ((v1273 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
												let v1275 = (((v1272 * v1272) * v1274) * v1261);
												let v1276 = ((v48 * v1275) + (v1212 * v1275));
												v1262 = (v1204 + (v1243 * v1275));
												v1263 = (v1203 + (v1215 * v1275));
												v1264 = (v1202 + (v1214 * v1275));
												v1265 = (v1201 + (v1213 * v1275));
												v1266 = (v1200 + v1275);
												v1267 = (v1199 + v1276);
												v1268 = (v1198 + (v1243 * v1276));
												v1269 = (v1197 + (v1215 * v1276));
												v1270 = (v1196 + (v1214 * v1276));
												v1271 = (v1195 + (v1213 * v1276));
											}
											v1250 = v1271;
											v1251 = v1270;
											v1252 = v1269;
											v1253 = v1268;
											v1254 = v1267;
											v1255 = v1266;
											v1256 = v1265;
											v1257 = v1264;
											v1258 = v1263;
											v1259 = v1262;
											v1260 = v1261;
										}
										let v1277 = max((1f - (v745 * sqrt(max((v1216 + (v780 * v1249)), 0f)))), 0f);
										let v1278 = (1f - (v1277 * 2f));
										let v1279 = ((v1278 * ((v1278 * ((v1278 * ((v1278 * ((v1278 * ((v1278 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1280 = (((v1277 * v1277) * v1279) * (1f - v1260));
										let v1281 = ((v48 * v1280) + (v1212 * v1280));
										v1217 = (v1259 + (v1249 * v1280));
										v1218 = (v1258 + (v1215 * v1280));
										v1219 = (v1257 + (v1214 * v1280));
										v1220 = (v1256 + (v1213 * v1280));
										v1221 = (v1255 + v1280);
										v1222 = (v1254 + v1281);
										v1223 = (v1253 + (v1249 * v1281));
										v1224 = (v1252 + (v1215 * v1281));
										v1225 = (v1251 + (v1214 * v1281));
										v1226 = (v1250 + (v1213 * v1281));
										v1227 = false;
									}
									var v1282 = v1226;
									var v1283 = v1225;
									var v1284 = v1224;
									var v1285 = v1223;
									var v1286 = v1222;
									var v1287 = v1221;
									var v1288 = v1220;
									var v1289 = v1219;
									var v1290 = v1218;
									var v1291 = v1217;
									if v1227 {
										let v1292 = max((1f - (v745 * sqrt(max((v1216 + 0f), 0f)))), 0f);
										let v1293 = (1f - (v1292 * 2f));
										let v1294 = ((v1293 * ((v1293 * ((v1293 * ((v1293 * ((v1293 * ((v1293 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
										let v1295 = ((v1292 * v1292) * v1294);
										let v1296 = ((v48 * v1295) + (v1212 * v1295));
										v1282 = (v1195 + (v1213 * v1296));
										v1283 = (v1196 + (v1214 * v1296));
										v1284 = (v1197 + (v1215 * v1296));
										v1285 = (v1198 + (v1296 * 0f));
										v1286 = (v1199 + v1296);
										v1287 = (v1200 + v1295);
										v1288 = (v1201 + (v1213 * v1295));
										v1289 = (v1202 + (v1214 * v1295));
										v1290 = (v1203 + (v1215 * v1295));
										v1291 = (v1204 + (v1295 * 0f));
									}
									if v939 {
										v912 = v1282;
										v913 = v1283;
										v914 = v1284;
										v915 = v1285;
										v916 = v1286;
										v917 = v1287;
										v918 = v1288;
										v919 = v1289;
										v920 = v1290;
										v921 = v1291;
										break;
									}
									else {
										v897 = v943;
										v898 = v942;
										v899 = v941;
										v900 = v940;
										v901 = v937;
										v902 = v1291;
										v903 = v1290;
										v904 = v1289;
										v905 = v1288;
										v906 = v1287;
										v907 = v1286;
										v908 = v1285;
										v909 = v1284;
										v910 = v1283;
										v911 = v1282;
										continue;
									}
								}
								v880 = v921;
								v881 = v920;
								v882 = v919;
								v883 = v918;
								v884 = v917;
								v885 = v916;
								v886 = v915;
								v887 = v914;
								v888 = v913;
								v889 = v912;
							}
							let v1297 = max((1f - (sqrt(v776) / v744)), 0f);
							let v1298 = (1f - (v1297 * 2f));
							let v1299 = ((v1298 * ((v1298 * ((v1298 * ((v1298 * ((v1298 * ((v1298 * 1.028236f) + (-4.2175035f))) + (-0.8788823f))) + 11.772539f)) + (-3.78762f))) + (-14.045829f))) + 10.7829685f);
							let v1300 = (((v1297 * v1297) * v1299) * (v732 * (1f - f32(((0u - v879) & 3u)))));
							let v1301 = ((v751 * v1300) + v885);
							let v1302 = (v770 + (v777 * v889));
							let v1303 = (v768 + (v777 * v888));
							let v1304 = (v767 + (v777 * v887));
							if v773 {
								let v1305 = (v777 * 2f);
								var v1306 = v769;
								loop {
									let v1307 = v1306;
									let v1308 = countTrailingZeros(v1307);
									let v1309 = v1308 * 2u;
									let v1310 = stack[v1309 * 4u + 1u];
									let v1311 = bitcast<f32>(v1310);
									let v1312 = stack[v1309 * 4u + 2u];
									let v1313 = bitcast<f32>(v1312);
									let v1314 = stack[v1309 * 4u + 3u];
									let v1315 = bitcast<f32>(v1314);
									let v1316 = stack[v1309 * 4u + 4u];
									let v1317 = (v1305 * (select(0f, v886, (v1308 == v779)) + ((((v889 * v1311) + (v888 * v1313)) + (v887 * v1315)) + (v1301 * max(bitcast<f32>(v1316), 0f)))));
									let v1318 = local0[v1308 + 3u];
									local0[v1308 + 3u] = bitcast<u32>((bitcast<f32>(v1318) + v1317));
									let v1319 = (1u << v1308);
									if (v1319 != v769) {
										var v1320 = (v1319 ^ v769);
										loop {
											let v1321 = v1320;
											let v1322 = countTrailingZeros(v1321);
											let v1323 = v1322 * 2u;
											let v1324 = stack[v1323 * 4u + 1u];
											let v1325 = stack[v1323 * 4u + 2u];
											let v1326 = stack[v1323 * 4u + 3u];
											let v1327 = local0[v1322 + 3u];
											local0[v1322 + 3u] = bitcast<u32>((bitcast<f32>(v1327) + (v1317 * max((-(((v1311 * bitcast<f32>(v1324)) + (v1313 * bitcast<f32>(v1325))) + (v1315 * bitcast<f32>(v1326)))), 0f))));
											let v1328 = ((v1321 + 4294967295u) & v1321);
											if (v1328 == 0u) {
												break;
											}
											else {
												v1320 = v1328;
												continue;
											}
										}
									}
									let v1329 = ((v1307 + 4294967295u) & v1307);
									if (v1329 == 0u) {
										break;
									}
									else {
										v1306 = v1329;
										continue;
									}
								}
							}
							let v1330 = (v1300 + v884);
							let v1331 = (v771 + (v777 * v883));
							let v1332 = (v766 + (v777 * v882));
							let v1333 = (v765 + (v777 * v881));
							if v773 {
								let v1334 = (v777 * 2f);
								var v1335 = v769;
								loop {
									let v1336 = v1335;
									let v1337 = countTrailingZeros(v1336);
									let v1338 = v1337 * 2u;
									let v1339 = stack[v1338 * 4u + 1u];
									let v1340 = bitcast<f32>(v1339);
									let v1341 = stack[v1338 * 4u + 2u];
									let v1342 = bitcast<f32>(v1341);
									let v1343 = stack[v1338 * 4u + 3u];
									let v1344 = bitcast<f32>(v1343);
									let v1345 = stack[v1338 * 4u + 4u];
									let v1346 = (v1334 * (select(0f, v880, (v1337 == v779)) + ((((v883 * v1340) + (v882 * v1342)) + (v881 * v1344)) + (v1330 * max(bitcast<f32>(v1345), 0f)))));
									let v1347 = local1[v1337 + 3u];
									local1[v1337 + 3u] = bitcast<u32>((bitcast<f32>(v1347) + v1346));
									let v1348 = (1u << v1337);
									if (v1348 != v769) {
										var v1349 = (v1348 ^ v769);
										loop {
											let v1350 = v1349;
											let v1351 = countTrailingZeros(v1350);
											let v1352 = v1351 * 2u;
											let v1353 = stack[v1352 * 4u + 1u];
											let v1354 = stack[v1352 * 4u + 2u];
											let v1355 = stack[v1352 * 4u + 3u];
											let v1356 = local1[v1351 + 3u];
											local1[v1351 + 3u] = bitcast<u32>((bitcast<f32>(v1356) + (v1346 * max((-(((v1340 * bitcast<f32>(v1353)) + (v1342 * bitcast<f32>(v1354))) + (v1344 * bitcast<f32>(v1355)))), 0f))));
											let v1357 = ((v1350 + 4294967295u) & v1350);
											if (v1357 == 0u) {
												break;
											}
											else {
												v1349 = v1357;
												continue;
											}
										}
									}
									let v1358 = ((v1336 + 4294967295u) & v1336);
									if (v1358 == 0u) {
										break;
									}
									else {
										v1335 = v1358;
										continue;
									}
								}
							}
							v863 = v1302;
							v864 = v1331;
							v865 = v1303;
							v866 = v1304;
							v867 = v1332;
							v868 = v1333;
						}
						let v1359 = (v769 + 1u);
						if ((v1359 >> v467) != 0u) {
							v759 = v863;
							v760 = v864;
							v761 = v865;
							v762 = v866;
							v763 = v867;
							v764 = v868;
							break;
						}
						else {
							v752 = v868;
							v753 = v867;
							v754 = v866;
							v755 = v865;
							v756 = v1359;
							v757 = v863;
							v758 = v864;
							continue;
						}
					}
					local0[1u] = bitcast<u32>(v761);
					local0[2u] = bitcast<u32>(v762);
					local1[1u] = bitcast<u32>(v763);
					local1[2u] = bitcast<u32>(v764);
					v736 = v759;
					v737 = v760;
					v738 = v761;
					v739 = v762;
					v740 = v763;
					v741 = v764;
				}
				local0[0u] = bitcast<u32>(v736);
				local1[0u] = bitcast<u32>(v737);
				let v1360 = ((-v466) - (v457 * v736));
				let v1361 = ((-v465) - (v457 * v738));
				let v1362 = ((-v464) - (v457 * v739));
				let v1363 = (v463 + (v457 * v737));
				let v1364 = (v462 + (v457 * v740));
				let v1365 = (v461 + (v457 * v741));
				var v1366 = v1362;
				var v1367 = v1361;
				var v1368 = v1360;
				var v1369 = v1365;
				var v1370 = v1364;
				var v1371 = v1363;
				if v735 {
					var v1372 = 0u;
					var v1373 = v1362;
					var v1374 = v1361;
					var v1375 = v1360;
					var v1376 = v1365;
					var v1377 = v1364;
					var v1378 = v1363;
					var v1379 = f32();
					var v1380 = f32();
					var v1381 = f32();
					var v1382 = f32();
					var v1383 = f32();
					var v1384 = f32();
					loop {
						let v1385 = v1372;
						let v1386 = v1373;
						let v1387 = v1374;
						let v1388 = v1375;
						let v1389 = v1376;
						let v1390 = v1377;
						let v1391 = v1378;
						let v1392 = v1385 * 2u;
						let v1393 = stack[v1392 * 4u + 1u];
						let v1394 = bitcast<f32>(v1393);
						let v1395 = stack[v1392 * 4u + 2u];
						let v1396 = bitcast<f32>(v1395);
						let v1397 = stack[v1392 * 4u + 3u];
						let v1398 = bitcast<f32>(v1397);
						let v1399 = local0[v1385 + 3u];
						let v1400 = (v457 * bitcast<f32>(v1399));
						let v1401 = (v1388 + (v1394 * v1400));
						let v1402 = (v1387 + (v1396 * v1400));
						let v1403 = (v1386 + (v1398 * v1400));
						let v1404 = local1[v1385 + 3u];
						let v1405 = (v457 * bitcast<f32>(v1404));
						let v1406 = (v1391 - (v1394 * v1405));
						let v1407 = (v1390 - (v1396 * v1405));
						let v1408 = (v1389 - (v1398 * v1405));
						let v1409 = (v1385 + 1u);
						if (v1409 == v467) {
							v1379 = v1401;
							v1380 = v1402;
							v1381 = v1403;
							v1382 = v1406;
							v1383 = v1407;
							v1384 = v1408;
							break;
						}
						else {
							v1372 = v1409;
							v1373 = v1403;
							v1374 = v1402;
							v1375 = v1401;
							v1376 = v1408;
							v1377 = v1407;
							v1378 = v1406;
							continue;
						}
					}
					v1366 = v1381;
					v1367 = v1380;
					v1368 = v1379;
					v1369 = v1384;
					v1370 = v1383;
					v1371 = v1382;
				}
				let v1410 = (v48 * 2f);
				let v1411 = ((v1410 * v1371) + v1368);
				let v1412 = ((v1410 * v1370) + v1367);
				let v1413 = ((v1410 * v1369) + v1366);
				var v1414 = f32();
				var v1415 = true;
				if (!(v180 > 0f)) {
					let v1416 = (1f / v458);
					let v1417 = (((v179 - (sqrt((((v1411 * v1411) + (v1412 * v1412)) + (v1413 * v1413))) * 2f)) - ((v1416 * (bitcast<f32>(signature_[17u].w) * 2f)) / v37)) - (max((v179 - (v1416 * ((v37 * 12f) * sqrt((((v272 * v272) + (v273 * v273)) + (v274 * v274)))))), 0f) * 0.11f));
					v1414 = ((min(max((2f - (sqrt((((v1371 * v1371) + (v1370 * v1370)) + (v1369 * v1369))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v1417, 0f));
					v1415 = false;
				}
				var v1418 = v1414;
				if v1415 {
					v1418 = (min((0.4f / (sqrt((((v1371 * v1371) + (v1370 * v1370)) + (v1369 * v1369))) + 1e-06f)), 1f) * (-v180));
				}
				let v1419 = (v1418 * 2f);
				let v1420 = (v459 * (v1368 + (v1371 * v1419)));
				let v1421 = (v459 * (v1367 + (v1370 * v1419)));
				let v1422 = (v459 * (v1366 + (v1369 * v1419)));
				var v1423 = v1422;
				var v1424 = v1421;
				var v1425 = v1420;
				var v1426 = 0u;
				if v735 {
					let v1427 = max(v1418, 0f);
					let v1428 = (abs(v48) + 1e-12f);
					let v1429 = max(v179, 0f);
					let v1430 = (v457 * 2f);
					let v1431 = (v1429 + 1e-12f);
					let v1432 = (v1429 * v459);
					let v1433 = signature_[12u].z;
					let v1434 = signature_[14u].z;
					let v1435 = (signature_[14u].x != 0u);
					let v1436 = (0.5f / v36);
					let v1437 = (signature_[12u].w == 0u);
					let v1438 = (0.32f / v1436);
					let v1439 = (v1436 * 0.5f);
					let v1440 = bitcast<f32>(signature_[5u].y);
					let v1441 = bitcast<f32>(signature_[5u].z);
					let v1442 = bitcast<f32>(signature_[5u].w);
					let v1443 = (v275 + bitcast<f32>(signature_[1u].y));
					let v1444 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v1440 * v1443));
					let v1445 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v1441 * v1443));
					let v1446 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v1442 * v1443));
					let v1447 = bitcast<f32>(signature_[6u].x);
					let v1448 = bitcast<f32>(signature_[6u].y);
					let v1449 = bitcast<f32>(signature_[6u].z);
					let v1450 = (v1440 + ((v1448 * v1446) - (v1445 * v1449)));
					let v1451 = (v1441 + ((v1444 * v1449) - (v1447 * v1446)));
					let v1452 = (v1442 + ((v1447 * v1445) - (v1448 * v1444)));
					let v1453 = (v456 / v36);
					let v1454 = signature_[13u].z;
					var v1455 = 0u;
					var v1456 = v1422;
					var v1457 = v1421;
					var v1458 = v1420;
					var v1459 = u32();
					var v1460 = f32();
					var v1461 = f32();
					var v1462 = f32();
					loop {
						let v1463 = v1455;
						let v1464 = v1456;
						let v1465 = v1457;
						let v1466 = v1458;
						let v1467 = v1463 * 2u;
						let v1468 = stack[v1467 * 4u + 1u];
						let v1469 = bitcast<f32>(v1468);
						let v1470 = stack[v1467 * 4u + 2u];
						let v1471 = bitcast<f32>(v1470);
						let v1472 = stack[v1467 * 4u + 3u];
						let v1473 = bitcast<f32>(v1472);
						let v1474 = stack[v1467 * 4u + 4u];
						let v1475 = bitcast<f32>(v1474);
						let v1476 = stack[v1467 * 4u + 5u];
						let v1477 = bitcast<f32>(v1476);
						let v1478 = stack[v1467 * 4u + 6u];
						let v1479 = min(max(((1.25f - ((v1475 * 0.5f) / v36)) * 1.3333334f), 0f), 1f);
						let v1480 = ((v1427 * ((((v1411 * v1469) + (v1412 * v1471)) + (v1413 * v1473)) * (v459 * (v1479 * ((v1477 * 0.6666666f) * v1479))))) / v1428);
						let v1481 = (v1466 + (v1469 * v1480));
						let v1482 = (v1465 + (v1471 * v1480));
						let v1483 = (v1464 + (v1473 * v1480));
						let v1484 = ((((v1371 * v1469) + (v1370 * v1471)) + (v1369 * v1473)) * ((v1419 * v1477) * v1479));
						let v1485 = local0[v1463 + 3u];
						let v1486 = ((v459 * ((v457 * bitcast<f32>(v1485)) + v1484)) + v1480);
						let v1487 = (v1478 == 4294967295u);
						let v1488 = (!v1487);
						if v1488 {
							let v1489 = local1[v1463 + 3u];
							let v1490 = ((v1484 / v1431) + (v1430 * bitcast<f32>(v1489)));
							let v1491 = (v1432 * bitcast<f32>(materials_[v56 + 1u].x));
							let v1492 = (v1479 > 0.5f);
							let v1493 = v1433 + v1478 * 25u;
							let v1494 = colliders_[v1493 + 22u];
							let v1495 = bitcast<f32>(v1494.z);
							if (!(v1495 == 0f)) {
								let v1496 = (-v1490);
								let v1497 = (v1469 * v1496);
								let v1498 = (v1471 * v1496);
								let v1499 = (v1473 * v1496);
								let v1500 = colliders_[v1493 + 19u];
								let v1501 = colliders_[v1493 + 20u];
								let v1502 = (v44 - bitcast<f32>(v1500.w));
								let v1503 = (v45 - bitcast<f32>(v1501.x));
								let v1504 = (v46 - bitcast<f32>(v1501.y));
								let v1505 = (1f / v1495);
								let v1506 = (v1505 * ((v1499 * v1503) - (v1498 * v1504)));
								let v1507 = (v1505 * ((v1497 * v1504) - (v1499 * v1502)));
								let v1508 = (v1505 * ((v1498 * v1502) - (v1497 * v1503)));
								let v1509 = v1434 * 2u + v1478 * 31u;
								let v1510 = wide_from_float(min(max((v1497 * 16777216f), (-1e+15f)), 1e+15f));
								let v1511 = u32(atomicAdd(&impulse_sums_[v1509 * 2u + 16u], i32(v1510.x)));
								let v1512 = (u32((v1511 > (v1510.x ^ 4294967295u))) + vec2u(v1510.y >> 0u, 0u).x);
								if (v1512 != 0u) {
									atomicAdd(&impulse_sums_[v1509 * 2u + 17u], i32(v1512));
								}
								let v1513 = wide_from_float(min(max((v1498 * 16777216f), (-1e+15f)), 1e+15f));
								let v1514 = u32(atomicAdd(&impulse_sums_[v1509 * 2u + 18u], i32(v1513.x)));
								let v1515 = (u32((v1514 > (v1513.x ^ 4294967295u))) + vec2u(v1513.y >> 0u, 0u).x);
								if (v1515 != 0u) {
									atomicAdd(&impulse_sums_[v1509 * 2u + 19u], i32(v1515));
								}
								let v1516 = wide_from_float(min(max((v1499 * 16777216f), (-1e+15f)), 1e+15f));
								let v1517 = u32(atomicAdd(&impulse_sums_[v1509 * 2u + 20u], i32(v1516.x)));
								let v1518 = (u32((v1517 > (v1516.x ^ 4294967295u))) + vec2u(v1516.y >> 0u, 0u).x);
								if (v1518 != 0u) {
									atomicAdd(&impulse_sums_[v1509 * 2u + 21u], i32(v1518));
								}
								let v1519 = wide_from_float(min(max((v1506 * 16777216f), (-1e+15f)), 1e+15f));
								let v1520 = u32(atomicAdd(&impulse_sums_[v1509 * 2u + 22u], i32(v1519.x)));
								let v1521 = (u32((v1520 > (v1519.x ^ 4294967295u))) + vec2u(v1519.y >> 0u, 0u).x);
								if (v1521 != 0u) {
									atomicAdd(&impulse_sums_[v1509 * 2u + 23u], i32(v1521));
								}
								let v1522 = wide_from_float(min(max((v1507 * 16777216f), (-1e+15f)), 1e+15f));
								let v1523 = u32(atomicAdd(&impulse_sums_[v1509 * 2u + 24u], i32(v1522.x)));
								let v1524 = (u32((v1523 > (v1522.x ^ 4294967295u))) + vec2u(v1522.y >> 0u, 0u).x);
								if (v1524 != 0u) {
									atomicAdd(&impulse_sums_[v1509 * 2u + 25u], i32(v1524));
								}
								let v1525 = wide_from_float(min(max((v1508 * 16777216f), (-1e+15f)), 1e+15f));
								let v1526 = u32(atomicAdd(&impulse_sums_[v1509 * 2u + 26u], i32(v1525.x)));
								let v1527 = (u32((v1526 > (v1525.x ^ 4294967295u))) + vec2u(v1525.y >> 0u, 0u).x);
								if (v1527 != 0u) {
									atomicAdd(&impulse_sums_[v1509 * 2u + 27u], i32(v1527));
								}
								let v1528 = wide_from_float(min(max((v1490 * 16777216f), (-1e+15f)), 1e+15f));
								let v1529 = u32(atomicAdd(&impulse_sums_[v1509 * 2u + 28u], i32(v1528.x)));
								let v1530 = (u32((v1529 > (v1528.x ^ 4294967295u))) + vec2u(v1528.y >> 0u, 0u).x);
								if (v1530 != 0u) {
									atomicAdd(&impulse_sums_[v1509 * 2u + 29u], i32(v1530));
								}
								let v1531 = wide_from_float(min(max(((v1490 * v1491) * 16777216f), (-1e+15f)), 1e+15f));
								let v1532 = u32(atomicAdd(&impulse_sums_[v1509 * 2u + 30u], i32(v1531.x)));
								let v1533 = (u32((v1532 > (v1531.x ^ 4294967295u))) + vec2u(v1531.y >> 0u, 0u).x);
								if (v1533 != 0u) {
									atomicAdd(&impulse_sums_[v1509 * 2u + 31u], i32(v1533));
								}
								if v1492 {
									atomicMax(&impulse_sums_[v1509 * 2u + 54u], i32(bitcast<u32>((1f / max(v1491, 1e-20f)))));
								}
							}
						}
						let v1534 = stack[0u];
						if (v1435 & (v1534 > 1u)) {
							let v1535 = (max(v1486, 0f) * bitcast<f32>(materials_[v56 + 1u].x));
							let v1536 = v1433 + v1478 * 25u;
							let v1537 = select(v1437, true, v1487);
							let v1538 = (!v1537);
							let v1539 = v1434 * 2u + v1478 * 31u;
							var v1540 = 0u;
							loop {
								let v1541 = v1540;
								let v1542 = v1541 * 2u;
								let v1543 = stack[v1542 * 4u + 1u];
								let v1544 = bitcast<f32>(v1543);
								let v1545 = stack[v1542 * 4u + 2u];
								let v1546 = bitcast<f32>(v1545);
								let v1547 = stack[v1542 * 4u + 3u];
								let v1548 = bitcast<f32>(v1547);
								let v1549 = stack[v1542 * 4u + 4u];
								let v1550 = bitcast<f32>(v1549);
								let v1551 = stack[v1542 * 4u + 5u];
								let v1552 = bitcast<f32>(v1551);
								let v1553 = stack[v1542 * 4u + 6u];
								if (v1553 != 4294967295u) {
									let v1554 = v1433 + v1553 * 25u;
									let v1555 = colliders_[v1554 + 22u];
									if (v1555.w != 4294967295u) {
										var v1556 = v1537;
										if v1538 {
											let v1557 = colliders_[v1536 + 22u];
											var v1558 = true;
											if (v1557.w != 4294967295u) {
												var v1559 = false;
												if (v1557.w != v1555.w) {
													let v1560 = colliders_[v1536 + 22u];
													let v1561 = colliders_[v1554 + 22u];
													v1559 = (!(bitcast<f32>(v1560.z) <= bitcast<f32>(v1561.z)));
												}
												v1558 = v1559;
											}
											v1556 = v1558;
										}
										if v1556 {
											let v1562 = (((v1469 * v1544) + (v1471 * v1546)) + (v1473 * v1548));
											let v1563 = colliders_[v1554 + 23u];
											let v1564 = bitcast<f32>(v1563.z);
											let v1565 = bitcast<f32>(v1563.w);
											let v1566 = colliders_[v1554 + 24u];
											let v1567 = bitcast<f32>(v1566.x);
											let v1568 = colliders_[v1554 + 19u];
											let v1569 = colliders_[v1554 + 20u];
											let v1570 = colliders_[v1554 + 17u];
											let v1571 = colliders_[v1554 + 18u];
											let v1572 = (bitcast<f32>(v1568.w) + (((v1564 * bitcast<f32>(v1570.z)) + (v1565 * bitcast<f32>(v1571.y))) + (v1567 * bitcast<f32>(v1568.x))));
											let v1573 = (bitcast<f32>(v1569.x) + (((v1564 * bitcast<f32>(v1570.w)) + (v1565 * bitcast<f32>(v1571.z))) + (v1567 * bitcast<f32>(v1568.y))));
											let v1574 = (bitcast<f32>(v1569.y) + (((v1564 * bitcast<f32>(v1571.x)) + (v1565 * bitcast<f32>(v1571.w))) + (v1567 * bitcast<f32>(v1568.z))));
											let v1575 = (v1438 + v1550);
											let v1576 = ((v44 - (v1544 * v1575)) - v1572);
											let v1577 = ((v45 - (v1546 * v1575)) - v1573);
											let v1578 = ((v46 - (v1548 * v1575)) - v1574);
											let v1579 = (min(max(((1.25f - ((v1550 * 0.5f) / v36)) * 1.3333334f), 0f), 1f) * (v1552 * (v1439 * ((((v1544 - (v1469 * v1562)) * v1576) + ((v1546 - (v1471 * v1562)) * v1577)) + ((v1548 - (v1473 * v1562)) * v1578)))));
											let v1580 = (min(max(((1.2f - (v1436 * (v1475 - (v1550 * v1562)))) * 2.4999998f), 0f), 1f) * v1579);
											if (!(v1580 == 0f)) {
												let v1581 = (v1479 * (v1477 * v1580));
												let v1582 = v1434 * 2u + v1553 * 31u;
												let v1583 = wide_from_float(min(max(((v1469 * v1581) * 16777216f), (-1e+15f)), 1e+15f));
												let v1584 = u32(atomicAdd(&impulse_sums_[v1582 * 2u + 44u], i32(v1583.x)));
												let v1585 = (u32((v1584 > (v1583.x ^ 4294967295u))) + vec2u(v1583.y >> 0u, 0u).x);
												if (v1585 != 0u) {
													atomicAdd(&impulse_sums_[v1582 * 2u + 45u], i32(v1585));
												}
												let v1586 = wide_from_float(min(max(((v1471 * v1581) * 16777216f), (-1e+15f)), 1e+15f));
												let v1587 = u32(atomicAdd(&impulse_sums_[v1582 * 2u + 46u], i32(v1586.x)));
												let v1588 = (u32((v1587 > (v1586.x ^ 4294967295u))) + vec2u(v1586.y >> 0u, 0u).x);
												if (v1588 != 0u) {
													atomicAdd(&impulse_sums_[v1582 * 2u + 47u], i32(v1588));
												}
												let v1589 = wide_from_float(min(max(((v1473 * v1581) * 16777216f), (-1e+15f)), 1e+15f));
												let v1590 = u32(atomicAdd(&impulse_sums_[v1582 * 2u + 48u], i32(v1589.x)));
												let v1591 = (u32((v1590 > (v1589.x ^ 4294967295u))) + vec2u(v1589.y >> 0u, 0u).x);
												if (v1591 != 0u) {
													atomicAdd(&impulse_sums_[v1582 * 2u + 49u], i32(v1591));
												}
												let v1592 = wide_from_float(min(max((v1581 * 16777216f), (-1e+15f)), 1e+15f));
												let v1593 = u32(atomicAdd(&impulse_sums_[v1582 * 2u + 50u], i32(v1592.x)));
												let v1594 = (u32((v1593 > (v1592.x ^ 4294967295u))) + vec2u(v1592.y >> 0u, 0u).x);
												if (v1594 != 0u) {
													atomicAdd(&impulse_sums_[v1582 * 2u + 51u], i32(v1594));
												}
												let v1595 = (v1572 + (v1576 * 0.6666667f));
												let v1596 = (v1573 + (v1577 * 0.6666667f));
												let v1597 = (v1574 + (v1578 * 0.6666667f));
												let v1598 = (v1535 * v1580);
												let v1599 = (v1469 * v1598);
												let v1600 = (v1471 * v1598);
												let v1601 = (v1473 * v1598);
												let v1602 = colliders_[v1554 + 19u];
												let v1603 = colliders_[v1554 + 20u];
												let v1604 = (v1595 - bitcast<f32>(v1602.w));
												let v1605 = (v1596 - bitcast<f32>(v1603.x));
												let v1606 = (v1597 - bitcast<f32>(v1603.y));
												let v1607 = colliders_[v1554 + 22u];
												let v1608 = (1f / bitcast<f32>(v1607.z));
												let v1609 = (v1608 * ((v1601 * v1605) - (v1600 * v1606)));
												let v1610 = (v1608 * ((v1599 * v1606) - (v1601 * v1604)));
												let v1611 = (((v1600 * v1604) - (v1599 * v1605)) * v1608);
												let v1612 = wide_from_float(min(max((v1599 * 16777216f), (-1e+15f)), 1e+15f));
												let v1613 = u32(atomicAdd(&impulse_sums_[v1582 * 2u + 32u], i32(v1612.x)));
												let v1614 = (u32((v1613 > (v1612.x ^ 4294967295u))) + vec2u(v1612.y >> 0u, 0u).x);
												if (v1614 != 0u) {
													atomicAdd(&impulse_sums_[v1582 * 2u + 33u], i32(v1614));
												}
												let v1615 = wide_from_float(min(max((v1600 * 16777216f), (-1e+15f)), 1e+15f));
												let v1616 = u32(atomicAdd(&impulse_sums_[v1582 * 2u + 34u], i32(v1615.x)));
												let v1617 = (u32((v1616 > (v1615.x ^ 4294967295u))) + vec2u(v1615.y >> 0u, 0u).x);
												if (v1617 != 0u) {
													atomicAdd(&impulse_sums_[v1582 * 2u + 35u], i32(v1617));
												}
												let v1618 = wide_from_float(min(max((v1601 * 16777216f), (-1e+15f)), 1e+15f));
												let v1619 = u32(atomicAdd(&impulse_sums_[v1582 * 2u + 36u], i32(v1618.x)));
												let v1620 = (u32((v1619 > (v1618.x ^ 4294967295u))) + vec2u(v1618.y >> 0u, 0u).x);
												if (v1620 != 0u) {
													atomicAdd(&impulse_sums_[v1582 * 2u + 37u], i32(v1620));
												}
												let v1621 = wide_from_float(min(max((v1609 * 16777216f), (-1e+15f)), 1e+15f));
												let v1622 = u32(atomicAdd(&impulse_sums_[v1582 * 2u + 38u], i32(v1621.x)));
												let v1623 = (u32((v1622 > (v1621.x ^ 4294967295u))) + vec2u(v1621.y >> 0u, 0u).x);
												if (v1623 != 0u) {
													atomicAdd(&impulse_sums_[v1582 * 2u + 39u], i32(v1623));
												}
												let v1624 = wide_from_float(min(max((v1610 * 16777216f), (-1e+15f)), 1e+15f));
												let v1625 = u32(atomicAdd(&impulse_sums_[v1582 * 2u + 40u], i32(v1624.x)));
												let v1626 = (u32((v1625 > (v1624.x ^ 4294967295u))) + vec2u(v1624.y >> 0u, 0u).x);
												if (v1626 != 0u) {
													atomicAdd(&impulse_sums_[v1582 * 2u + 41u], i32(v1626));
												}
												let v1627 = wide_from_float(min(max((v1611 * 16777216f), (-1e+15f)), 1e+15f));
												let v1628 = u32(atomicAdd(&impulse_sums_[v1582 * 2u + 42u], i32(v1627.x)));
												let v1629 = (u32((v1628 > (v1627.x ^ 4294967295u))) + vec2u(v1627.y >> 0u, 0u).x);
												if (v1629 != 0u) {
													atomicAdd(&impulse_sums_[v1582 * 2u + 43u], i32(v1629));
												}
												let v1630 = u32(atomicLoad(&impulse_sums_[v1582 * 2u + 55u]));
												let v1631 = (1f - bitcast<f32>(v1630));
												let v1632 = (v1599 * v1631);
												let v1633 = (v1600 * v1631);
												let v1634 = (v1601 * v1631);
												if v1488 {
													let v1635 = colliders_[v1536 + 22u];
													let v1636 = bitcast<f32>(v1635.z);
													if (!(v1636 == 0f)) {
														if (!(((v1634 * v1634) + ((v1632 * v1632) + (v1633 * v1633))) == 0f)) {
															let v1637 = colliders_[v1536 + 19u];
															let v1638 = colliders_[v1536 + 20u];
															let v1639 = (v1595 - bitcast<f32>(v1637.w));
															let v1640 = (v1596 - bitcast<f32>(v1638.x));
															let v1641 = (v1597 - bitcast<f32>(v1638.y));
															let v1642 = (1f / v1636);
															let v1643 = (v1642 * ((v1633 * v1641) - (v1634 * v1640)));
															let v1644 = (v1642 * ((v1634 * v1639) - (v1632 * v1641)));
															let v1645 = (v1642 * ((v1632 * v1640) - (v1633 * v1639)));
															let v1646 = wide_from_float(min(max((v1632 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1647 = u32(atomicAdd(&impulse_sums_[v1539 * 2u], i32(v1646.x)));
															let v1648 = (u32((v1647 > (v1646.x ^ 4294967295u))) + vec2u(v1646.y >> 0u, 0u).x);
															if (v1648 != 0u) {
																atomicAdd(&impulse_sums_[v1539 * 2u + 1u], i32(v1648));
															}
															let v1649 = wide_from_float(min(max((v1633 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1650 = u32(atomicAdd(&impulse_sums_[v1539 * 2u + 2u], i32(v1649.x)));
															let v1651 = (u32((v1650 > (v1649.x ^ 4294967295u))) + vec2u(v1649.y >> 0u, 0u).x);
															if (v1651 != 0u) {
																atomicAdd(&impulse_sums_[v1539 * 2u + 3u], i32(v1651));
															}
															let v1652 = wide_from_float(min(max((v1634 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v1653 = u32(atomicAdd(&impulse_sums_[v1539 * 2u + 4u], i32(v1652.x)));
															let v1654 = (u32((v1653 > (v1652.x ^ 4294967295u))) + vec2u(v1652.y >> 0u, 0u).x);
															if (v1654 != 0u) {
																atomicAdd(&impulse_sums_[v1539 * 2u + 5u], i32(v1654));
															}
															let v1655 = wide_from_float(min(max((v1643 * 16777216f), (-1e+15f)), 1e+15f));
															let v1656 = u32(atomicAdd(&impulse_sums_[v1539 * 2u + 6u], i32(v1655.x)));
															let v1657 = (u32((v1656 > (v1655.x ^ 4294967295u))) + vec2u(v1655.y >> 0u, 0u).x);
															if (v1657 != 0u) {
																atomicAdd(&impulse_sums_[v1539 * 2u + 7u], i32(v1657));
															}
															let v1658 = wide_from_float(min(max((v1644 * 16777216f), (-1e+15f)), 1e+15f));
															let v1659 = u32(atomicAdd(&impulse_sums_[v1539 * 2u + 8u], i32(v1658.x)));
															let v1660 = (u32((v1659 > (v1658.x ^ 4294967295u))) + vec2u(v1658.y >> 0u, 0u).x);
															if (v1660 != 0u) {
																atomicAdd(&impulse_sums_[v1539 * 2u + 9u], i32(v1660));
															}
															let v1661 = wide_from_float(min(max((v1645 * 16777216f), (-1e+15f)), 1e+15f));
															let v1662 = u32(atomicAdd(&impulse_sums_[v1539 * 2u + 10u], i32(v1661.x)));
															let v1663 = (u32((v1662 > (v1661.x ^ 4294967295u))) + vec2u(v1661.y >> 0u, 0u).x);
															if (v1663 != 0u) {
																atomicAdd(&impulse_sums_[v1539 * 2u + 11u], i32(v1663));
															}
														}
													}
												}
											}
										}
									}
								}
								let v1664 = (v1541 + 1u);
								let v1665 = stack[0u];
								if (v1664 >= v1665) {
									break;
								}
								else {
									v1540 = v1664;
									continue;
								}
							}
						}
						var v1666 = v1450;
						var v1667 = v1451;
						var v1668 = v1452;
						if v1488 {
							let v1669 = v1433 + v1478 * 25u;
							let v1670 = colliders_[v1669 + 20u];
							let v1671 = colliders_[v1669 + 21u];
							let v1672 = bitcast<f32>(v1671.y);
							let v1673 = bitcast<f32>(v1671.z);
							let v1674 = bitcast<f32>(v1671.w);
							let v1675 = colliders_[v1669 + 19u];
							let v1676 = (v44 - bitcast<f32>(v1675.w));
							let v1677 = (v45 - bitcast<f32>(v1670.x));
							let v1678 = (v46 - bitcast<f32>(v1670.y));
							v1666 = (bitcast<f32>(v1670.z) + ((v1673 * v1678) - (v1674 * v1677)));
							v1667 = (bitcast<f32>(v1670.w) + ((v1674 * v1676) - (v1672 * v1678)));
							v1668 = (bitcast<f32>(v1671.x) + ((v1672 * v1677) - (v1673 * v1676)));
						}
						let v1679 = (v52 - v1666);
						let v1680 = (v53 - v1667);
						let v1681 = (v54 - v1668);
						var v1682 = (-1f);
						if v1488 {
							let v1683 = v1433 + v1478 * 25u;
							let v1684 = colliders_[v1683 + 22u];
							v1682 = bitcast<f32>(v1684.x);
						}
						let v1685 = (((v1469 * v1679) + (v1471 * v1680)) + (v1473 * v1681));
						var v1686 = f32();
						var v1687 = f32();
						var v1688 = f32();
						var v1689 = true;
						if (!(v1682 < 0f)) {
							let v1690 = ((v1679 - (v1469 * v1685)) * 0.3f);
							let v1691 = ((v1680 - (v1471 * v1685)) * 0.3f);
							let v1692 = ((v1681 - (v1473 * v1685)) * 0.3f);
							let v1693 = (max(v1486, 0f) * v1682);
							let v1694 = ((v1692 * v1692) + ((v1690 * v1690) + (v1691 * v1691)));
							var v1695 = v1692;
							var v1696 = v1691;
							var v1697 = v1690;
							if (v1694 > (v1693 * v1693)) {
								let v1698 = (v1693 * inverseSqrt(v1694));
								v1695 = (v1692 * v1698);
								v1696 = (v1691 * v1698);
								v1697 = (v1690 * v1698);
							}
							v1686 = v1695;
							v1687 = v1696;
							v1688 = v1697;
							v1689 = false;
						}
						var v1699 = v1688;
						var v1700 = v1687;
						var v1701 = v1686;
						if v1689 {
							let v1702 = min(((v275 * ((v1477 * v1479) * (v1453 + (sqrt((((v1679 * v1679) + (v1680 * v1680)) + (v1681 * v1681))) * 0.003f)))) / v37), 0.3f);
							v1699 = (v1679 * v1702);
							v1700 = (v1680 * v1702);
							v1701 = (v1681 * v1702);
						}
						var v1703 = 0f;
						if v1488 {
							let v1704 = v1433 + v1478 * 25u;
							let v1705 = colliders_[v1704 + 22u];
							v1703 = select(v1479, 0f, (v1705.w == 4294967295u));
						}
						let v1706 = (v1685 * (v1703 * (-0.02f)));
						let v1707 = ((v1469 * v1706) - v1699);
						let v1708 = ((v1471 * v1706) - v1700);
						let v1709 = ((v1473 * v1706) - v1701);
						let v1710 = (v1481 + v1707);
						let v1711 = (v1482 + v1708);
						let v1712 = (v1483 + v1709);
						let v1713 = bitcast<f32>(materials_[v56 + 1u].x);
						let v1714 = (v1713 * ((v1469 * v1486) + v1707));
						let v1715 = (v1713 * ((v1471 * v1486) + v1708));
						let v1716 = (v1713 * ((v1473 * v1486) + v1709));
						if v1488 {
							let v1717 = v1433 + v1478 * 25u;
							let v1718 = colliders_[v1717 + 22u];
							let v1719 = bitcast<f32>(v1718.z);
							if (!(v1719 == 0f)) {
								if (!(((v1716 * v1716) + ((v1714 * v1714) + (v1715 * v1715))) == 0f)) {
									let v1720 = colliders_[v1717 + 19u];
									let v1721 = colliders_[v1717 + 20u];
									let v1722 = (v44 - bitcast<f32>(v1720.w));
									let v1723 = (v45 - bitcast<f32>(v1721.x));
									let v1724 = (v46 - bitcast<f32>(v1721.y));
									let v1725 = (1f / v1719);
									let v1726 = (v1725 * ((v1715 * v1724) - (v1716 * v1723)));
									let v1727 = (v1725 * ((v1716 * v1722) - (v1714 * v1724)));
									let v1728 = (v1725 * ((v1714 * v1723) - (v1715 * v1722)));
									let v1729 = v1434 * 2u + v1478 * 31u;
									let v1730 = wide_from_float(min(max((v1714 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1731 = u32(atomicAdd(&impulse_sums_[v1729 * 2u], i32(v1730.x)));
									let v1732 = (u32((v1731 > (v1730.x ^ 4294967295u))) + vec2u(v1730.y >> 0u, 0u).x);
									if (v1732 != 0u) {
										atomicAdd(&impulse_sums_[v1729 * 2u + 1u], i32(v1732));
									}
									let v1733 = wide_from_float(min(max((v1715 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1734 = u32(atomicAdd(&impulse_sums_[v1729 * 2u + 2u], i32(v1733.x)));
									let v1735 = (u32((v1734 > (v1733.x ^ 4294967295u))) + vec2u(v1733.y >> 0u, 0u).x);
									if (v1735 != 0u) {
										atomicAdd(&impulse_sums_[v1729 * 2u + 3u], i32(v1735));
									}
									let v1736 = wide_from_float(min(max((v1716 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1737 = u32(atomicAdd(&impulse_sums_[v1729 * 2u + 4u], i32(v1736.x)));
									let v1738 = (u32((v1737 > (v1736.x ^ 4294967295u))) + vec2u(v1736.y >> 0u, 0u).x);
									if (v1738 != 0u) {
										atomicAdd(&impulse_sums_[v1729 * 2u + 5u], i32(v1738));
									}
									let v1739 = wide_from_float(min(max((v1726 * 16777216f), (-1e+15f)), 1e+15f));
									let v1740 = u32(atomicAdd(&impulse_sums_[v1729 * 2u + 6u], i32(v1739.x)));
									let v1741 = (u32((v1740 > (v1739.x ^ 4294967295u))) + vec2u(v1739.y >> 0u, 0u).x);
									if (v1741 != 0u) {
										atomicAdd(&impulse_sums_[v1729 * 2u + 7u], i32(v1741));
									}
									let v1742 = wide_from_float(min(max((v1727 * 16777216f), (-1e+15f)), 1e+15f));
									let v1743 = u32(atomicAdd(&impulse_sums_[v1729 * 2u + 8u], i32(v1742.x)));
									let v1744 = (u32((v1743 > (v1742.x ^ 4294967295u))) + vec2u(v1742.y >> 0u, 0u).x);
									if (v1744 != 0u) {
										atomicAdd(&impulse_sums_[v1729 * 2u + 9u], i32(v1744));
									}
									let v1745 = wide_from_float(min(max((v1728 * 16777216f), (-1e+15f)), 1e+15f));
									let v1746 = u32(atomicAdd(&impulse_sums_[v1729 * 2u + 10u], i32(v1745.x)));
									let v1747 = (u32((v1746 > (v1745.x ^ 4294967295u))) + vec2u(v1745.y >> 0u, 0u).x);
									if (v1747 != 0u) {
										atomicAdd(&impulse_sums_[v1729 * 2u + 11u], i32(v1747));
									}
								}
							}
						}
						if (v1703 > 0f) {
							let v1748 = (v1703 * bitcast<f32>(materials_[v56 + 1u].x));
							let v1749 = v1433 + v1478 * 25u;
							let v1750 = colliders_[v1749 + 22u];
							if (v1750.w != 4294967295u) {
								let v1751 = v1454 * 2u + v1750.w * 77u;
								let v1752 = bodies_[v1751 + 4u];
								let v1753 = bodies_[v1751 + 5u];
								let v1754 = (v44 - bitcast<f32>(v1752.y));
								let v1755 = (v45 - bitcast<f32>(v1753.x));
								let v1756 = (v46 - bitcast<f32>(v1753.y));
								let v1757 = ((v1473 * v1755) - (v1471 * v1756));
								let v1758 = ((v1469 * v1756) - (v1473 * v1754));
								let v1759 = ((v1471 * v1754) - (v1469 * v1755));
								let v1760 = bodies_[v1751 + 66u];
								let v1761 = bodies_[v1751 + 67u];
								let v1762 = bodies_[v1751 + 68u];
								let v1763 = bodies_[v1751 + 69u];
								let v1764 = bodies_[v1751 + 70u];
								let v1765 = ((v1757 * (((bitcast<f32>(v1760.y) * v1757) + (v1758 * bitcast<f32>(v1762.x))) + (v1759 * bitcast<f32>(v1763.y)))) + (v1758 * (((bitcast<f32>(v1761.x) * v1757) + (v1758 * bitcast<f32>(v1762.y))) + (v1759 * bitcast<f32>(v1764.x)))));
								let v1766 = v1434 * 2u + v1478 * 31u;
								let v1767 = ((v1748 * (bitcast<f32>(v1760.x) + (v1765 + (v1759 * (((v1757 * bitcast<f32>(v1761.y)) + (v1758 * bitcast<f32>(v1763.x))) + (v1759 * bitcast<f32>(v1764.y))))))) * 16777216f);
								let v1768 = wide_from_float(min(max(v1767, (-1e+15f)), 1e+15f));
								let v1769 = u32(atomicAdd(&impulse_sums_[v1766 * 2u + 12u], i32(v1768.x)));
								let v1770 = (u32((v1769 > (v1768.x ^ 4294967295u))) + vec2u(v1768.y >> 0u, 0u).x);
								if (v1770 != 0u) {
									atomicAdd(&impulse_sums_[v1766 * 2u + 13u], i32(v1770));
								}
								let v1771 = wide_from_float(min(max((v1748 * 16777216f), (-1e+15f)), 1e+15f));
								let v1772 = u32(atomicAdd(&impulse_sums_[v1766 * 2u + 14u], i32(v1771.x)));
								let v1773 = (u32((v1772 > (v1771.x ^ 4294967295u))) + vec2u(v1771.y >> 0u, 0u).x);
								if (v1773 != 0u) {
									atomicAdd(&impulse_sums_[v1766 * 2u + 15u], i32(v1773));
								}
							}
						}
						let v1774 = (v1463 + 1u);
						let v1775 = stack[0u];
						if (v1774 >= v1775) {
							v1459 = v1775;
							v1460 = v1710;
							v1461 = v1711;
							v1462 = v1712;
							break;
						}
						else {
							v1455 = v1774;
							v1456 = v1712;
							v1457 = v1711;
							v1458 = v1710;
							continue;
						}
					}
					v1423 = v1462;
					v1424 = v1461;
					v1425 = v1460;
					v1426 = v1459;
				}
				let v1776 = (v52 + (v276 + v1425));
				let v1777 = (v53 + (v277 + v1424));
				let v1778 = (v54 + (v278 + v1423));
				var v1779 = v1778;
				var v1780 = v1777;
				var v1781 = v1776;
				var v1782 = v1426;
				if v327 {
					let v1783 = contacts_[v267 + 1u];
					let v1784 = bitcast<f32>(v1783.x);
					let v1785 = bitcast<f32>(v1783.y);
					let v1786 = bitcast<f32>(v1783.z);
					let v1787 = contacts_[v267];
					let v1788 = (((v1784 * bitcast<f32>(v1787.x)) + (v1785 * bitcast<f32>(v1787.y))) + (v1786 * bitcast<f32>(v1787.z)));
					var v1789 = v1426;
					var v1790 = v1776;
					var v1791 = v1777;
					var v1792 = v1778;
					if (v1788 < 0f) {
						let v1793 = (((v1784 * v1784) + (v1785 * v1785)) + (v1786 * v1786));
						var v1794 = v1778;
						var v1795 = v1777;
						var v1796 = v1776;
						var v1797 = v1426;
						if ((v1788 * v1788) > (v1793 * 0.85f)) {
							let v1798 = bitcast<f32>(materials_[v56 + 1u].x);
							let v1799 = (min(max((((v37 * v1793) + (-0.85f)) * 3f), 0f), 1f) * 0.4f);
							let v1800 = contacts_[v267 + 1u];
							let v1801 = signature_[12u].z;
							let v1802 = v1801 + v1800.w * 25u;
							let v1803 = colliders_[v1802 + 20u];
							let v1804 = colliders_[v1802 + 21u];
							let v1805 = bitcast<f32>(v1804.y);
							let v1806 = bitcast<f32>(v1804.z);
							let v1807 = bitcast<f32>(v1804.w);
							let v1808 = colliders_[v1802 + 19u];
							let v1809 = (v44 - bitcast<f32>(v1808.w));
							let v1810 = (v45 - bitcast<f32>(v1803.x));
							let v1811 = (v46 - bitcast<f32>(v1803.y));
							let v1812 = (v1799 * ((bitcast<f32>(v1803.z) + ((v1806 * v1811) - (v1807 * v1810))) - v1776));
							let v1813 = (v1799 * ((bitcast<f32>(v1803.w) + ((v1807 * v1809) - (v1805 * v1811))) - v1777));
							let v1814 = (v1799 * ((bitcast<f32>(v1804.x) + ((v1805 * v1810) - (v1806 * v1809))) - v1778));
							let v1815 = (v1798 * v1812);
							let v1816 = (v1798 * v1813);
							let v1817 = (v1798 * v1814);
							let v1818 = colliders_[v1802 + 22u];
							let v1819 = bitcast<f32>(v1818.z);
							if (!(v1819 == 0f)) {
								if (!(((v1817 * v1817) + ((v1815 * v1815) + (v1816 * v1816))) == 0f)) {
									let v1820 = (1f / v1819);
									let v1821 = (v1820 * ((v1811 * v1816) - (v1810 * v1817)));
									let v1822 = (v1820 * ((v1809 * v1817) - (v1811 * v1815)));
									let v1823 = (v1820 * ((v1810 * v1815) - (v1809 * v1816)));
									let v1824 = signature_[14u].z;
									let v1825 = v1824 * 2u + v1800.w * 31u;
									let v1826 = wide_from_float(min(max((v1815 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1827 = u32(atomicAdd(&impulse_sums_[v1825 * 2u], i32(v1826.x)));
									let v1828 = (u32((v1827 > (v1826.x ^ 4294967295u))) + vec2u(v1826.y >> 0u, 0u).x);
									if (v1828 != 0u) {
										atomicAdd(&impulse_sums_[v1825 * 2u + 1u], i32(v1828));
									}
									let v1829 = wide_from_float(min(max((v1816 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1830 = u32(atomicAdd(&impulse_sums_[v1825 * 2u + 2u], i32(v1829.x)));
									let v1831 = (u32((v1830 > (v1829.x ^ 4294967295u))) + vec2u(v1829.y >> 0u, 0u).x);
									if (v1831 != 0u) {
										atomicAdd(&impulse_sums_[v1825 * 2u + 3u], i32(v1831));
									}
									let v1832 = wide_from_float(min(max((v1817 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v1833 = u32(atomicAdd(&impulse_sums_[v1825 * 2u + 4u], i32(v1832.x)));
									let v1834 = (u32((v1833 > (v1832.x ^ 4294967295u))) + vec2u(v1832.y >> 0u, 0u).x);
									if (v1834 != 0u) {
										atomicAdd(&impulse_sums_[v1825 * 2u + 5u], i32(v1834));
									}
									let v1835 = wide_from_float(min(max((v1821 * 16777216f), (-1e+15f)), 1e+15f));
									let v1836 = u32(atomicAdd(&impulse_sums_[v1825 * 2u + 6u], i32(v1835.x)));
									let v1837 = (u32((v1836 > (v1835.x ^ 4294967295u))) + vec2u(v1835.y >> 0u, 0u).x);
									if (v1837 != 0u) {
										atomicAdd(&impulse_sums_[v1825 * 2u + 7u], i32(v1837));
									}
									let v1838 = wide_from_float(min(max((v1822 * 16777216f), (-1e+15f)), 1e+15f));
									let v1839 = u32(atomicAdd(&impulse_sums_[v1825 * 2u + 8u], i32(v1838.x)));
									let v1840 = (u32((v1839 > (v1838.x ^ 4294967295u))) + vec2u(v1838.y >> 0u, 0u).x);
									if (v1840 != 0u) {
										atomicAdd(&impulse_sums_[v1825 * 2u + 9u], i32(v1840));
									}
									let v1841 = wide_from_float(min(max((v1823 * 16777216f), (-1e+15f)), 1e+15f));
									let v1842 = u32(atomicAdd(&impulse_sums_[v1825 * 2u + 10u], i32(v1841.x)));
									let v1843 = (u32((v1842 > (v1841.x ^ 4294967295u))) + vec2u(v1841.y >> 0u, 0u).x);
									if (v1843 != 0u) {
										atomicAdd(&impulse_sums_[v1825 * 2u + 11u], i32(v1843));
									}
								}
							}
							let v1844 = stack[0u];
							v1794 = (v1778 + v1814);
							v1795 = (v1777 + v1813);
							v1796 = (v1776 + v1812);
							v1797 = v1844;
						}
						v1789 = v1797;
						v1790 = v1796;
						v1791 = v1795;
						v1792 = v1794;
					}
					var v1845 = v1792;
					var v1846 = v1791;
					var v1847 = v1790;
					var v1848 = v1789;
					if (v1789 > 1u) {
						let v1849 = (v36 * 2.4f);
						let v1850 = stack[7u];
						let v1851 = ((((v1850 >> 8u) & 255u) & 1u) != 0u);
						var v1852 = 1u;
						var v1853 = false;
						var v1854 = bool();
						loop {
							let v1855 = v1852;
							let v1856 = v1853;
							let v1857 = v1855 * 2u;
							let v1858 = stack[v1857 * 4u + 1u];
							let v1859 = bitcast<f32>(v1858);
							let v1860 = stack[v1857 * 4u + 2u];
							let v1861 = bitcast<f32>(v1860);
							let v1862 = stack[v1857 * 4u + 3u];
							let v1863 = bitcast<f32>(v1862);
							let v1864 = stack[v1857 * 4u + 7u];
							let v1865 = ((((v1864 >> 8u) & 255u) & 1u) != 0u);
							let v1866 = stack[v1857 * 4u + 6u];
							var v1867 = 0u;
							var v1868 = v1856;
							var v1869 = bool();
							loop {
								let v1870 = v1867;
								let v1871 = v1868;
								let v1872 = v1870 * 2u;
								let v1873 = stack[v1872 * 4u + 1u];
								let v1874 = stack[v1872 * 4u + 2u];
								let v1875 = stack[v1872 * 4u + 3u];
								let v1876 = (((v1859 * bitcast<f32>(v1873)) + (v1861 * bitcast<f32>(v1874))) + (v1863 * bitcast<f32>(v1875)));
								var v1877 = true;
								if (v1876 <= (-0.999f)) {
									let v1878 = stack[v1857 * 4u + 4u];
									let v1879 = stack[v1872 * 4u + 4u];
									v1877 = (!((bitcast<f32>(v1878) + bitcast<f32>(v1879)) > v1849));
								}
								let v1880 = stack[v1872 * 4u + 7u];
								let v1881 = stack[v1872 * 4u + 6u];
								var v1882 = false;
								if (!((v1866 == v1881) & select(v1851, true, select(((((v1880 >> 8u) & 255u) & 1u) != 0u), true, v1865)))) {
									let v1883 = stack[v1857 * 4u + 7u];
									let v1884 = stack[v1872 * 4u + 7u];
									v1882 = select(((abs(v1876) > 0.1f) & v1877), true, select(((((v1884 >> 0u) & 255u) & 1u) != 0u), true, ((((v1883 >> 0u) & 255u) & 1u) != 0u)));
								}
								let v1885 = (v1871 | v1882);
								let v1886 = (v1870 + 1u);
								if (v1886 == v1855) {
									v1869 = v1885;
									break;
								}
								else {
									v1867 = v1886;
									v1868 = v1885;
									continue;
								}
							}
							let v1887 = (v1855 + 1u);
							if (v1887 == v1789) {
								v1854 = v1869;
								break;
							}
							else {
								v1852 = v1887;
								v1853 = v1869;
								continue;
							}
						}
						var v1888 = v1792;
						var v1889 = v1791;
						var v1890 = v1790;
						var v1891 = v1789;
						if v1854 {
							let v1892 = bitcast<f32>(materials_[v56 + 1u].x);
							let v1893 = stack[6u];
							var v1894 = f32();
							var v1895 = f32();
							var v1896 = f32();
							var v1897 = u32();
							var v1898 = f32();
							var v1899 = f32();
							var v1900 = f32();
							var v1901 = true;
							if (v1893 != 4294967295u) {
								let v1902 = signature_[12u].z;
								let v1903 = v1902 + v1893 * 25u;
								let v1904 = colliders_[v1903 + 20u];
								let v1905 = colliders_[v1903 + 21u];
								let v1906 = bitcast<f32>(v1905.y);
								let v1907 = bitcast<f32>(v1905.z);
								let v1908 = bitcast<f32>(v1905.w);
								let v1909 = colliders_[v1903 + 19u];
								let v1910 = (v44 - bitcast<f32>(v1909.w));
								let v1911 = (v45 - bitcast<f32>(v1904.x));
								let v1912 = (v46 - bitcast<f32>(v1904.y));
								let v1913 = bitcast<f32>(signature_[5u].y);
								let v1914 = bitcast<f32>(signature_[5u].z);
								let v1915 = bitcast<f32>(signature_[5u].w);
								let v1916 = bitcast<f32>(signature_[6u].x);
								let v1917 = bitcast<f32>(signature_[6u].y);
								let v1918 = bitcast<f32>(signature_[6u].z);
								let v1919 = (v275 + bitcast<f32>(signature_[1u].y));
								let v1920 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v1913 * v1919));
								let v1921 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v1914 * v1919));
								let v1922 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v1915 * v1919));
								v1894 = (bitcast<f32>(v1905.x) + ((v1906 * v1911) - (v1907 * v1910)));
								v1895 = (bitcast<f32>(v1904.w) + ((v1908 * v1910) - (v1906 * v1912)));
								v1896 = (bitcast<f32>(v1904.z) + ((v1907 * v1912) - (v1908 * v1911)));
								v1897 = v1902;
								v1898 = (v1913 + ((v1917 * v1922) - (v1921 * v1918)));
								v1899 = (v1914 + ((v1920 * v1918) - (v1916 * v1922)));
								v1900 = (v1915 + ((v1916 * v1921) - (v1917 * v1920)));
								v1901 = false;
							}
							var v1923 = v1900;
							var v1924 = v1899;
							var v1925 = v1898;
							var v1926 = v1897;
							var v1927 = v1896;
							var v1928 = v1895;
							var v1929 = v1894;
							if v1901 {
								let v1930 = bitcast<f32>(signature_[5u].y);
								let v1931 = bitcast<f32>(signature_[5u].z);
								let v1932 = bitcast<f32>(signature_[5u].w);
								let v1933 = (v275 + bitcast<f32>(signature_[1u].y));
								let v1934 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v1930 * v1933));
								let v1935 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v1931 * v1933));
								let v1936 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v1932 * v1933));
								let v1937 = bitcast<f32>(signature_[6u].x);
								let v1938 = bitcast<f32>(signature_[6u].y);
								let v1939 = bitcast<f32>(signature_[6u].z);
								let v1940 = (v1930 + ((v1938 * v1936) - (v1935 * v1939)));
								let v1941 = (v1931 + ((v1934 * v1939) - (v1937 * v1936)));
								let v1942 = (v1932 + ((v1937 * v1935) - (v1938 * v1934)));
								let v1943 = signature_[12u].z;
								v1923 = v1942;
								v1924 = v1941;
								v1925 = v1940;
								v1926 = v1943;
								v1927 = v1940;
								v1928 = v1941;
								v1929 = v1942;
							}
							let v1944 = (v1790 - v1927);
							let v1945 = (v1791 - v1928);
							let v1946 = (v1792 - v1929);
							var v1947 = 0u;
							var v1948 = sqrt((((v1944 * v1944) + (v1945 * v1945)) + (v1946 * v1946)));
							var v1949 = f32();
							loop {
								let v1950 = v1947;
								let v1951 = v1948;
								let v1952 = v1950 * 2u;
								let v1953 = stack[v1952 * 4u + 6u];
								var v1954 = v1925;
								var v1955 = v1924;
								var v1956 = v1923;
								if (v1953 != 4294967295u) {
									let v1957 = v1926 + v1953 * 25u;
									let v1958 = colliders_[v1957 + 20u];
									let v1959 = colliders_[v1957 + 21u];
									let v1960 = bitcast<f32>(v1959.y);
									let v1961 = bitcast<f32>(v1959.z);
									let v1962 = bitcast<f32>(v1959.w);
									let v1963 = colliders_[v1957 + 19u];
									let v1964 = (v44 - bitcast<f32>(v1963.w));
									let v1965 = (v45 - bitcast<f32>(v1958.x));
									let v1966 = (v46 - bitcast<f32>(v1958.y));
									v1954 = (bitcast<f32>(v1958.z) + ((v1961 * v1966) - (v1962 * v1965)));
									v1955 = (bitcast<f32>(v1958.w) + ((v1962 * v1964) - (v1960 * v1966)));
									v1956 = (bitcast<f32>(v1959.x) + ((v1960 * v1965) - (v1961 * v1964)));
								}
								let v1967 = (v1954 - v1927);
								let v1968 = (v1955 - v1928);
								let v1969 = (v1956 - v1929);
								let v1970 = max((sqrt((((v1967 * v1967) + (v1968 * v1968)) + (v1969 * v1969))) * 1e+02f), v1951);
								let v1971 = (v1950 + 1u);
								if (v1971 == v1789) {
									v1949 = v1970;
									break;
								}
								else {
									v1947 = v1971;
									v1948 = v1970;
									continue;
								}
							}
							let v1972 = ((v40 * 0.6f) * sqrt((abs(v48) / v1892)));
							var v1973 = v1792;
							var v1974 = v1791;
							var v1975 = v1790;
							var v1976 = v1789;
							if (!(v1949 >= v1972)) {
								let v1977 = (((1f - (v1949 / v1972)) * 0.5f) / f32(v1789));
								let v1978 = (v1892 * v1977);
								let v1979 = wide_from_float(min(max((v1978 * 16777216f), (-1e+15f)), 1e+15f));
								let v1980 = (v1979.x ^ 4294967295u);
								let v1981 = vec2u(v1979.y >> 0u, 0u).x;
								let v1982 = signature_[14u].z;
								let v1983 = signature_[13u].z;
								var v1984 = 0u;
								var v1985 = v1792;
								var v1986 = v1791;
								var v1987 = v1790;
								var v1988 = u32();
								var v1989 = f32();
								var v1990 = f32();
								var v1991 = f32();
								loop {
									let v1992 = v1984;
									let v1993 = v1985;
									let v1994 = v1986;
									let v1995 = v1987;
									let v1996 = v1992 * 2u;
									let v1997 = stack[v1996 * 4u + 6u];
									let v1998 = (v1997 != 4294967295u);
									var v1999 = v1925;
									var v2000 = v1924;
									var v2001 = v1923;
									if v1998 {
										let v2002 = v1926 + v1997 * 25u;
										let v2003 = colliders_[v2002 + 20u];
										let v2004 = colliders_[v2002 + 21u];
										let v2005 = bitcast<f32>(v2004.y);
										let v2006 = bitcast<f32>(v2004.z);
										let v2007 = bitcast<f32>(v2004.w);
										let v2008 = colliders_[v2002 + 19u];
										let v2009 = (v44 - bitcast<f32>(v2008.w));
										let v2010 = (v45 - bitcast<f32>(v2003.x));
										let v2011 = (v46 - bitcast<f32>(v2003.y));
										v1999 = (bitcast<f32>(v2003.z) + ((v2006 * v2011) - (v2007 * v2010)));
										v2000 = (bitcast<f32>(v2003.w) + ((v2007 * v2009) - (v2005 * v2011)));
										v2001 = (bitcast<f32>(v2004.x) + ((v2005 * v2010) - (v2006 * v2009)));
									}
									let v2012 = (v1977 * (v1999 - v1790));
									let v2013 = (v1977 * (v2000 - v1791));
									let v2014 = (v1977 * (v2001 - v1792));
									let v2015 = (v1995 + v2012);
									let v2016 = (v1994 + v2013);
									let v2017 = (v1993 + v2014);
									let v2018 = (v1892 * v2012);
									let v2019 = (v1892 * v2013);
									let v2020 = (v1892 * v2014);
									if v1998 {
										let v2021 = v1926 + v1997 * 25u;
										let v2022 = colliders_[v2021 + 22u];
										let v2023 = bitcast<f32>(v2022.z);
										if (!(v2023 == 0f)) {
											if (!((((v2018 * v2018) + (v2019 * v2019)) + (v2020 * v2020)) == 0f)) {
												let v2024 = colliders_[v2021 + 19u];
												let v2025 = colliders_[v2021 + 20u];
												let v2026 = (v44 - bitcast<f32>(v2024.w));
												let v2027 = (v45 - bitcast<f32>(v2025.x));
												let v2028 = (v46 - bitcast<f32>(v2025.y));
												let v2029 = (1f / v2023);
												let v2030 = (v2029 * ((v2019 * v2028) - (v2020 * v2027)));
												let v2031 = (v2029 * ((v2020 * v2026) - (v2018 * v2028)));
												let v2032 = (v2029 * ((v2018 * v2027) - (v2019 * v2026)));
												let v2033 = v1982 * 2u + v1997 * 31u;
												let v2034 = wide_from_float(min(max((v2018 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2035 = u32(atomicAdd(&impulse_sums_[v2033 * 2u], i32(v2034.x)));
												let v2036 = (u32((v2035 > (v2034.x ^ 4294967295u))) + vec2u(v2034.y >> 0u, 0u).x);
												if (v2036 != 0u) {
													atomicAdd(&impulse_sums_[v2033 * 2u + 1u], i32(v2036));
												}
												let v2037 = wide_from_float(min(max((v2019 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2038 = u32(atomicAdd(&impulse_sums_[v2033 * 2u + 2u], i32(v2037.x)));
												let v2039 = (u32((v2038 > (v2037.x ^ 4294967295u))) + vec2u(v2037.y >> 0u, 0u).x);
												if (v2039 != 0u) {
													atomicAdd(&impulse_sums_[v2033 * 2u + 3u], i32(v2039));
												}
												let v2040 = wide_from_float(min(max((v2020 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2041 = u32(atomicAdd(&impulse_sums_[v2033 * 2u + 4u], i32(v2040.x)));
												let v2042 = (u32((v2041 > (v2040.x ^ 4294967295u))) + vec2u(v2040.y >> 0u, 0u).x);
												if (v2042 != 0u) {
													atomicAdd(&impulse_sums_[v2033 * 2u + 5u], i32(v2042));
												}
												let v2043 = wide_from_float(min(max((v2030 * 16777216f), (-1e+15f)), 1e+15f));
												let v2044 = u32(atomicAdd(&impulse_sums_[v2033 * 2u + 6u], i32(v2043.x)));
												let v2045 = (u32((v2044 > (v2043.x ^ 4294967295u))) + vec2u(v2043.y >> 0u, 0u).x);
												if (v2045 != 0u) {
													atomicAdd(&impulse_sums_[v2033 * 2u + 7u], i32(v2045));
												}
												let v2046 = wide_from_float(min(max((v2031 * 16777216f), (-1e+15f)), 1e+15f));
												let v2047 = u32(atomicAdd(&impulse_sums_[v2033 * 2u + 8u], i32(v2046.x)));
												let v2048 = (u32((v2047 > (v2046.x ^ 4294967295u))) + vec2u(v2046.y >> 0u, 0u).x);
												if (v2048 != 0u) {
													atomicAdd(&impulse_sums_[v2033 * 2u + 9u], i32(v2048));
												}
												let v2049 = wide_from_float(min(max((v2032 * 16777216f), (-1e+15f)), 1e+15f));
												let v2050 = u32(atomicAdd(&impulse_sums_[v2033 * 2u + 10u], i32(v2049.x)));
												let v2051 = (u32((v2050 > (v2049.x ^ 4294967295u))) + vec2u(v2049.y >> 0u, 0u).x);
												if (v2051 != 0u) {
													atomicAdd(&impulse_sums_[v2033 * 2u + 11u], i32(v2051));
												}
											}
										}
										let v2052 = colliders_[v2021 + 22u];
										if (v2052.w != 4294967295u) {
											let v2053 = v1983 * 2u + v2052.w * 77u;
											let v2054 = bodies_[v2053 + 4u];
											let v2055 = bodies_[v2053 + 5u];
											let v2056 = (v44 - bitcast<f32>(v2054.y));
											let v2057 = (v45 - bitcast<f32>(v2055.x));
											let v2058 = (v46 - bitcast<f32>(v2055.y));
											let v2059 = bodies_[v2053 + 66u];
											let v2060 = (v2057 * 0f);
											let v2061 = (v2058 * 0f);
											let v2062 = (v2060 - v2061);
											let v2063 = (v2056 * 0f);
											let v2064 = (v2058 - v2063);
											let v2065 = (v2063 - v2057);
											let v2066 = bitcast<f32>(v2059.y);
											let v2067 = bodies_[v2053 + 67u];
											let v2068 = bitcast<f32>(v2067.x);
											let v2069 = bitcast<f32>(v2067.y);
											let v2070 = bodies_[v2053 + 68u];
											let v2071 = bitcast<f32>(v2070.x);
											let v2072 = bitcast<f32>(v2070.y);
											let v2073 = bodies_[v2053 + 69u];
											let v2074 = bitcast<f32>(v2073.x);
											let v2075 = bitcast<f32>(v2073.y);
											let v2076 = bodies_[v2053 + 70u];
											let v2077 = bitcast<f32>(v2076.x);
											let v2078 = bitcast<f32>(v2076.y);
											let v2079 = (((v2062 * (((v2066 * v2062) + (v2064 * v2071)) + (v2065 * v2075))) + (v2064 * (((v2068 * v2062) + (v2064 * v2072)) + (v2065 * v2077)))) + (v2065 * (((v2062 * v2069) + (v2064 * v2074)) + (v2065 * v2078))));
											let v2080 = (v2060 - v2058);
											let v2081 = (v2061 - v2063);
											let v2082 = (v2056 - v2060);
											let v2083 = (((v2080 * (((v2066 * v2080) + (v2081 * v2071)) + (v2082 * v2075))) + (v2081 * (((v2080 * v2068) + (v2081 * v2072)) + (v2082 * v2077)))) + (v2082 * (((v2080 * v2069) + (v2081 * v2074)) + (v2082 * v2078))));
											let v2084 = (v2057 - v2061);
											let v2085 = (v2061 - v2056);
											let v2086 = (v2063 - v2060);
											let v2087 = (((v2084 * (((v2066 * v2084) + (v2085 * v2071)) + (v2086 * v2075))) + (v2085 * (((v2068 * v2084) + (v2085 * v2072)) + (v2086 * v2077)))) + (v2086 * (((v2084 * v2069) + (v2085 * v2074)) + (v2086 * v2078))));
											let v2088 = v1982 * 2u + v1997 * 31u;
											let v2089 = wide_from_float(min(max(((v1978 * (bitcast<f32>(v2059.x) + ((v2087 + (v2079 + v2083)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
											let v2090 = u32(atomicAdd(&impulse_sums_[v2088 * 2u + 12u], i32(v2089.x)));
											let v2091 = (u32((v2090 > (v2089.x ^ 4294967295u))) + vec2u(v2089.y >> 0u, 0u).x);
											if (v2091 != 0u) {
												atomicAdd(&impulse_sums_[v2088 * 2u + 13u], i32(v2091));
											}
											let v2092 = u32(atomicAdd(&impulse_sums_[v2088 * 2u + 14u], i32(v1979.x)));
											let v2093 = (u32((v2092 > v1980)) + v1981);
											if (v2093 != 0u) {
												atomicAdd(&impulse_sums_[v2088 * 2u + 15u], i32(v2093));
											}
										}
									}
									let v2094 = (v1992 + 1u);
									let v2095 = stack[0u];
									if (v2094 >= v2095) {
										v1988 = v2095;
										v1989 = v2015;
										v1990 = v2016;
										v1991 = v2017;
										break;
									}
									else {
										v1984 = v2094;
										v1985 = v2017;
										v1986 = v2016;
										v1987 = v2015;
										continue;
									}
								}
								v1973 = v1991;
								v1974 = v1990;
								v1975 = v1989;
								v1976 = v1988;
							}
							v1888 = v1973;
							v1889 = v1974;
							v1890 = v1975;
							v1891 = v1976;
						}
						v1845 = v1888;
						v1846 = v1889;
						v1847 = v1890;
						v1848 = v1891;
					}
					v1779 = v1845;
					v1780 = v1846;
					v1781 = v1847;
					v1782 = v1848;
				}
				var v2096 = v1781;
				var v2097 = v1780;
				var v2098 = v1779;
				if v63 {
					var v2099 = v1779;
					var v2100 = v1780;
					var v2101 = v1781;
					if ((bitcast<f32>(materials_[v56 + 1u].y) > 5e-06f) & (v1782 != 0u)) {
						let v2102 = signature_[12u].z;
						let v2103 = bitcast<f32>(signature_[5u].y);
						let v2104 = bitcast<f32>(signature_[5u].z);
						let v2105 = bitcast<f32>(signature_[5u].w);
						let v2106 = (v275 + bitcast<f32>(signature_[1u].y));
						let v2107 = ((v44 - bitcast<f32>(signature_[4u].z)) + (v2103 * v2106));
						let v2108 = ((v45 - bitcast<f32>(signature_[4u].w)) + (v2104 * v2106));
						let v2109 = ((v46 - bitcast<f32>(signature_[5u].x)) + (v2105 * v2106));
						let v2110 = bitcast<f32>(signature_[6u].x);
						let v2111 = bitcast<f32>(signature_[6u].y);
						let v2112 = bitcast<f32>(signature_[6u].z);
						let v2113 = (v2103 + ((v2111 * v2109) - (v2108 * v2112)));
						let v2114 = (v2104 + ((v2107 * v2112) - (v2110 * v2109)));
						let v2115 = (v2105 + ((v2110 * v2108) - (v2111 * v2107)));
						let v2116 = (v36 * v37);
						let v2117 = signature_[14u].z;
						let v2118 = signature_[13u].z;
						var v2119 = v1782;
						var v2120 = 0u;
						var v2121 = v1779;
						var v2122 = v1780;
						var v2123 = v1781;
						var v2124 = f32();
						var v2125 = f32();
						var v2126 = f32();
						loop {
							let v2127 = v2119;
							let v2128 = v2120;
							let v2129 = v2121;
							let v2130 = v2122;
							let v2131 = v2123;
							let v2132 = v2128 * 2u;
							let v2133 = stack[v2132 * 4u + 1u];
							let v2134 = bitcast<f32>(v2133);
							let v2135 = stack[v2132 * 4u + 2u];
							let v2136 = bitcast<f32>(v2135);
							let v2137 = stack[v2132 * 4u + 3u];
							let v2138 = bitcast<f32>(v2137);
							let v2139 = stack[v2132 * 4u + 4u];
							let v2140 = bitcast<f32>(v2139);
							let v2141 = stack[v2132 * 4u + 5u];
							let v2142 = bitcast<f32>(v2141);
							let v2143 = stack[v2132 * 4u + 6u];
							let v2144 = (v2143 == 4294967295u);
							let v2145 = (!v2144);
							var v2146 = v2113;
							var v2147 = v2114;
							var v2148 = v2115;
							if v2145 {
								let v2149 = v2102 + v2143 * 25u;
								let v2150 = colliders_[v2149 + 20u];
								let v2151 = colliders_[v2149 + 21u];
								let v2152 = bitcast<f32>(v2151.y);
								let v2153 = bitcast<f32>(v2151.z);
								let v2154 = bitcast<f32>(v2151.w);
								let v2155 = colliders_[v2149 + 19u];
								let v2156 = (v44 - bitcast<f32>(v2155.w));
								let v2157 = (v45 - bitcast<f32>(v2150.x));
								let v2158 = (v46 - bitcast<f32>(v2150.y));
								v2146 = (bitcast<f32>(v2150.z) + ((v2153 * v2158) - (v2154 * v2157)));
								v2147 = (bitcast<f32>(v2150.w) + ((v2154 * v2156) - (v2152 * v2158)));
								v2148 = (bitcast<f32>(v2151.x) + ((v2152 * v2157) - (v2153 * v2156)));
							}
							let v2159 = (((v2134 * (v2131 - v2146)) + (v2136 * (v2130 - v2147))) + (v2138 * (v2129 - v2148)));
							var v2160 = v2127;
							var v2161 = v2131;
							var v2162 = v2130;
							var v2163 = v2129;
							if (!((materials_[v56 + 4u].x != 0u) | (v2159 <= 0f))) {
								var v2164 = v2144;
								if v2145 {
									let v2165 = v2102 + v2143 * 25u;
									let v2166 = colliders_[v2165 + 22u];
									v2164 = (!(bitcast<f32>(v2166.x) >= 0f));
								}
								var v2167 = v2129;
								var v2168 = v2130;
								var v2169 = v2131;
								var v2170 = v2127;
								if v2164 {
									let v2171 = ((v275 * (((v2142 * min(max(((1.6f - (v2140 / v37)) * 1.3333334f), 0f), 1f)) * 3e+01f) * bitcast<f32>(materials_[v56 + 1u].y))) / v2116);
									let v2172 = (v2171 / (v2171 + 1f));
									let v2173 = (bitcast<f32>(materials_[v56 + 1u].x) * (v2172 * (-v2159)));
									let v2174 = (v2134 * v2173);
									let v2175 = (v2136 * v2173);
									let v2176 = (v2138 * v2173);
									var v2177 = false;
									if v2145 {
										let v2178 = v2102 + v2143 * 25u;
										let v2179 = colliders_[v2178 + 22u];
										let v2180 = bitcast<f32>(v2179.z);
										if (!(v2180 == 0f)) {
											if (!(((v2176 * v2176) + ((v2174 * v2174) + (v2175 * v2175))) == 0f)) {
												let v2181 = colliders_[v2178 + 19u];
												let v2182 = colliders_[v2178 + 20u];
												let v2183 = (v44 - bitcast<f32>(v2181.w));
												let v2184 = (v45 - bitcast<f32>(v2182.x));
												let v2185 = (v46 - bitcast<f32>(v2182.y));
												let v2186 = (1f / v2180);
												let v2187 = (v2186 * ((v2175 * v2185) - (v2176 * v2184)));
												let v2188 = (v2186 * ((v2176 * v2183) - (v2174 * v2185)));
												let v2189 = (v2186 * ((v2174 * v2184) - (v2175 * v2183)));
												let v2190 = v2117 * 2u + v2143 * 31u;
												let v2191 = wide_from_float(min(max((v2174 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2192 = u32(atomicAdd(&impulse_sums_[v2190 * 2u], i32(v2191.x)));
												let v2193 = (u32((v2192 > (v2191.x ^ 4294967295u))) + vec2u(v2191.y >> 0u, 0u).x);
												if (v2193 != 0u) {
													atomicAdd(&impulse_sums_[v2190 * 2u + 1u], i32(v2193));
												}
												let v2194 = wide_from_float(min(max((v2175 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2195 = u32(atomicAdd(&impulse_sums_[v2190 * 2u + 2u], i32(v2194.x)));
												let v2196 = (u32((v2195 > (v2194.x ^ 4294967295u))) + vec2u(v2194.y >> 0u, 0u).x);
												if (v2196 != 0u) {
													atomicAdd(&impulse_sums_[v2190 * 2u + 3u], i32(v2196));
												}
												let v2197 = wide_from_float(min(max((v2176 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2198 = u32(atomicAdd(&impulse_sums_[v2190 * 2u + 4u], i32(v2197.x)));
												let v2199 = (u32((v2198 > (v2197.x ^ 4294967295u))) + vec2u(v2197.y >> 0u, 0u).x);
												if (v2199 != 0u) {
													atomicAdd(&impulse_sums_[v2190 * 2u + 5u], i32(v2199));
												}
												let v2200 = wide_from_float(min(max((v2187 * 16777216f), (-1e+15f)), 1e+15f));
												let v2201 = u32(atomicAdd(&impulse_sums_[v2190 * 2u + 6u], i32(v2200.x)));
												let v2202 = (u32((v2201 > (v2200.x ^ 4294967295u))) + vec2u(v2200.y >> 0u, 0u).x);
												if (v2202 != 0u) {
													atomicAdd(&impulse_sums_[v2190 * 2u + 7u], i32(v2202));
												}
												let v2203 = wide_from_float(min(max((v2188 * 16777216f), (-1e+15f)), 1e+15f));
												let v2204 = u32(atomicAdd(&impulse_sums_[v2190 * 2u + 8u], i32(v2203.x)));
												let v2205 = (u32((v2204 > (v2203.x ^ 4294967295u))) + vec2u(v2203.y >> 0u, 0u).x);
												if (v2205 != 0u) {
													atomicAdd(&impulse_sums_[v2190 * 2u + 9u], i32(v2205));
												}
												let v2206 = wide_from_float(min(max((v2189 * 16777216f), (-1e+15f)), 1e+15f));
												let v2207 = u32(atomicAdd(&impulse_sums_[v2190 * 2u + 10u], i32(v2206.x)));
												let v2208 = (u32((v2207 > (v2206.x ^ 4294967295u))) + vec2u(v2206.y >> 0u, 0u).x);
												if (v2208 != 0u) {
													atomicAdd(&impulse_sums_[v2190 * 2u + 11u], i32(v2208));
												}
											}
										}
										let v2209 = colliders_[v2178 + 22u];
										v2177 = (v2209.w != 4294967295u);
									}
									if ((v2172 > 0.01f) & v2177) {
										let v2210 = (v2172 * bitcast<f32>(materials_[v56 + 1u].x));
										let v2211 = v2102 + v2143 * 25u;
										let v2212 = colliders_[v2211 + 22u];
										if (v2212.w != 4294967295u) {
											let v2213 = v2118 * 2u + v2212.w * 77u;
											let v2214 = bodies_[v2213 + 4u];
											let v2215 = bodies_[v2213 + 5u];
											let v2216 = (v44 - bitcast<f32>(v2214.y));
											let v2217 = (v45 - bitcast<f32>(v2215.x));
											let v2218 = (v46 - bitcast<f32>(v2215.y));
											let v2219 = ((v2138 * v2217) - (v2136 * v2218));
											let v2220 = ((v2134 * v2218) - (v2138 * v2216));
											let v2221 = ((v2136 * v2216) - (v2134 * v2217));
											let v2222 = bodies_[v2213 + 66u];
											let v2223 = bodies_[v2213 + 67u];
											let v2224 = bodies_[v2213 + 68u];
											let v2225 = bodies_[v2213 + 69u];
											let v2226 = bodies_[v2213 + 70u];
											let v2227 = ((v2219 * (((bitcast<f32>(v2222.y) * v2219) + (v2220 * bitcast<f32>(v2224.x))) + (v2221 * bitcast<f32>(v2225.y)))) + (v2220 * (((bitcast<f32>(v2223.x) * v2219) + (v2220 * bitcast<f32>(v2224.y))) + (v2221 * bitcast<f32>(v2226.x)))));
											let v2228 = v2117 * 2u + v2143 * 31u;
											let v2229 = ((v2210 * (bitcast<f32>(v2222.x) + (v2227 + (v2221 * (((v2219 * bitcast<f32>(v2223.y)) + (v2220 * bitcast<f32>(v2225.x))) + (v2221 * bitcast<f32>(v2226.y))))))) * 16777216f);
											let v2230 = wide_from_float(min(max(v2229, (-1e+15f)), 1e+15f));
											let v2231 = u32(atomicAdd(&impulse_sums_[v2228 * 2u + 12u], i32(v2230.x)));
											let v2232 = (u32((v2231 > (v2230.x ^ 4294967295u))) + vec2u(v2230.y >> 0u, 0u).x);
											if (v2232 != 0u) {
												atomicAdd(&impulse_sums_[v2228 * 2u + 13u], i32(v2232));
											}
											let v2233 = wide_from_float(min(max((v2210 * 16777216f), (-1e+15f)), 1e+15f));
											let v2234 = u32(atomicAdd(&impulse_sums_[v2228 * 2u + 14u], i32(v2233.x)));
											let v2235 = (u32((v2234 > (v2233.x ^ 4294967295u))) + vec2u(v2233.y >> 0u, 0u).x);
											if (v2235 != 0u) {
												atomicAdd(&impulse_sums_[v2228 * 2u + 15u], i32(v2235));
											}
										}
									}
									let v2236 = (v2159 * v2172);
									let v2237 = stack[0u];
									v2167 = (v2129 - (v2138 * v2236));
									v2168 = (v2130 - (v2136 * v2236));
									v2169 = (v2131 - (v2134 * v2236));
									v2170 = v2237;
								}
								v2160 = v2170;
								v2161 = v2169;
								v2162 = v2168;
								v2163 = v2167;
							}
							let v2238 = (v2128 + 1u);
							if (v2238 >= v2160) {
								v2124 = v2161;
								v2125 = v2162;
								v2126 = v2163;
								break;
							}
							else {
								v2119 = v2160;
								v2120 = v2238;
								v2121 = v2163;
								v2122 = v2162;
								v2123 = v2161;
								continue;
							}
						}
						v2099 = v2126;
						v2100 = v2125;
						v2101 = v2124;
					}
					v2096 = v2101;
					v2097 = v2100;
					v2098 = v2099;
				}
				v279 = v2098;
				v280 = v2097;
				v281 = v2096;
				v282 = false;
			}
			var v2239 = v279;
			var v2240 = v280;
			var v2241 = v281;
			if v282 {
				var v2242 = f32();
				var v2243 = f32();
				var v2244 = true;
				if (!(v180 > 0f)) {
					let v2245 = (v48 * 2f);
					let v2246 = ((v2245 * v175) - v178);
					let v2247 = ((v2245 * v174) - v177);
					let v2248 = ((v2245 * v173) - v176);
					let v2249 = (v40 * v40);
					let v2250 = (1f / v2249);
					let v2251 = (((v179 - (sqrt(((v2246 * v2246) + ((v2247 * v2247) + (v2248 * v2248)))) * 2f)) - ((v2250 * (bitcast<f32>(signature_[17u].w) * 2f)) / v37)) - (max((v179 - (v2250 * ((v37 * 12f) * sqrt((((v272 * v272) + (v273 * v273)) + (v274 * v274)))))), 0f) * 0.11f));
					v2242 = ((min(max((2f - (sqrt(((v175 * v175) + ((v174 * v174) + (v173 * v173)))) * 6.6666665f)), 0f), 1f) * 0.95f) * max(v2251, 0f));
					v2243 = v2249;
					v2244 = false;
				}
				var v2252 = v2243;
				var v2253 = v2242;
				if v2244 {
					v2252 = (v40 * v40);
					v2253 = (min((0.4f / (sqrt(((v175 * v175) + ((v174 * v174) + (v173 * v173)))) + 1e-06f)), 1f) * (-v180));
				}
				let v2254 = (v2253 * 2f);
				let v2255 = ((v2252 * v38) * v275);
				v2239 = (v54 + (v278 + (v2255 * ((v175 * v2254) - v178))));
				v2240 = (v53 + (v277 + (v2255 * ((v174 * v2254) - v177))));
				v2241 = (v52 + (v276 + (v2255 * ((v173 * v2254) - v176))));
			}
			var v2256 = v2239;
			var v2257 = v2240;
			var v2258 = v2241;
			if v63 {
				let v2259 = neighbor_count_[v66];
				var v2260 = v2241;
				var v2261 = v2240;
				var v2262 = v2239;
				if (v2259 == 4294967295u) {
					let v2263 = signature_[22u].z;
					let v2264 = v2263 + v33;
					let v2265 = point_[v2264];
					let v2266 = (v2265.w + 2654435769u);
					let v2267 = (((v2266 >> 16u) ^ v2266) * 2246822507u);
					let v2268 = (((v2267 >> 13u) ^ v2267) * 3266489909u);
					let v2269 = ((v2268 >> 16u) ^ v2268);
					let v2270 = ((v36 * 3e+01f) * 0.577f);
					let v2271 = (v2270 * ((f32((v2269 & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2272 = (v2270 * ((f32(((v2269 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2273 = (v2270 * ((f32(((v2268 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f));
					let v2274 = min(max((1f - (((v2239 * v2273) + ((v2241 * v2271) + (v2240 * v2272))) / max(((v2273 * v2273) + ((v2271 * v2271) + (v2272 * v2272))), 1e-30f))), 0f), 1f);
					v2260 = (v2241 + (v2271 * v2274));
					v2261 = (v2240 + (v2272 * v2274));
					v2262 = (v2239 + (v2273 * v2274));
				}
				let v2275 = (v44 + (v275 * v2260));
				let v2276 = (v45 + (v275 * v2261));
				let v2277 = (v46 + (v275 * v2262));
				let v2278 = bitcast<f32>(signature_[1u].y);
				let v2279 = (v36 * 0.98f);
				var v2280 = v2277;
				var v2281 = v2276;
				var v2282 = v2275;
				var v2283 = v2262;
				var v2284 = v2261;
				var v2285 = v2260;
				if v186 {
					let v2286 = bitcast<f32>(signature_[6u].x);
					let v2287 = bitcast<f32>(signature_[6u].y);
					let v2288 = bitcast<f32>(signature_[6u].z);
					let v2289 = (((v2286 * v2286) + (v2287 * v2287)) + (v2288 * v2288));
					var v2290 = f32();
					var v2291 = f32();
					var v2292 = f32();
					var v2293 = f32();
					var v2294 = f32();
					var v2295 = f32();
					var v2296 = f32();
					var v2297 = f32();
					var v2298 = f32();
					var v2299 = true;
					if (!((abs(v2278) * v2289) < 1e-20f)) {
						let v2300 = sqrt(v2289);
						let v2301 = (v2300 * (-v2278));
						let v2302 = (1f / v2300);
						let v2303 = (v2286 * v2302);
						let v2304 = (v2287 * v2302);
						let v2305 = (v2288 * v2302);
						let v2306 = (abs(v2301) < 0.03f);
						var v2307 = f32();
						var v2308 = true;
						if (!v2306) {
							v2307 = sin(v2301);
							v2308 = false;
						}
						var v2309 = v2307;
						if v2308 {
							v2309 = (v2301 * (1f - ((v2301 * v2301) / 6f)));
						}
						let v2310 = select((1f - cos(v2301)), (v2301 * (v2309 * 0.5f)), v2306);
						let v2311 = bitcast<f32>(signature_[2u].y);
						let v2312 = bitcast<f32>(signature_[2u].z);
						let v2313 = bitcast<f32>(signature_[2u].w);
						let v2314 = ((v2304 * v2313) - (v2305 * v2312));
						let v2315 = ((v2305 * v2311) - (v2303 * v2313));
						let v2316 = ((v2303 * v2312) - (v2304 * v2311));
						let v2317 = bitcast<f32>(signature_[3u].x);
						let v2318 = bitcast<f32>(signature_[3u].y);
						let v2319 = bitcast<f32>(signature_[3u].z);
						let v2320 = ((v2304 * v2319) - (v2305 * v2318));
						let v2321 = ((v2305 * v2317) - (v2303 * v2319));
						let v2322 = ((v2303 * v2318) - (v2304 * v2317));
						let v2323 = bitcast<f32>(signature_[3u].w);
						let v2324 = bitcast<f32>(signature_[4u].x);
						let v2325 = bitcast<f32>(signature_[4u].y);
						let v2326 = ((v2304 * v2325) - (v2305 * v2324));
						let v2327 = ((v2305 * v2323) - (v2303 * v2325));
						let v2328 = ((v2303 * v2324) - (v2304 * v2323));
						v2290 = ((v2325 + (v2309 * v2328)) + (v2310 * ((v2303 * v2327) - (v2304 * v2326))));
						v2291 = ((v2324 + (v2309 * v2327)) + (v2310 * ((v2305 * v2326) - (v2303 * v2328))));
						v2292 = ((v2323 + (v2309 * v2326)) + (v2310 * ((v2304 * v2328) - (v2305 * v2327))));
						v2293 = ((v2319 + (v2309 * v2322)) + (v2310 * ((v2303 * v2321) - (v2304 * v2320))));
						v2294 = ((v2318 + (v2309 * v2321)) + (v2310 * ((v2305 * v2320) - (v2303 * v2322))));
						v2295 = ((v2317 + (v2309 * v2320)) + (v2310 * ((v2304 * v2322) - (v2305 * v2321))));
						v2296 = ((v2311 + (v2309 * v2314)) + (v2310 * ((v2304 * v2316) - (v2305 * v2315))));
						v2297 = ((v2312 + (v2309 * v2315)) + (v2310 * ((v2305 * v2314) - (v2303 * v2316))));
						v2298 = ((v2313 + (v2309 * v2316)) + (v2310 * ((v2303 * v2315) - (v2304 * v2314))));
						v2299 = false;
					}
					var v2329 = v2298;
					var v2330 = v2297;
					var v2331 = v2296;
					var v2332 = v2295;
					var v2333 = v2294;
					var v2334 = v2293;
					var v2335 = v2292;
					var v2336 = v2291;
					var v2337 = v2290;
					if v2299 {
						v2329 = bitcast<f32>(signature_[2u].w);
						v2330 = bitcast<f32>(signature_[2u].z);
						v2331 = bitcast<f32>(signature_[2u].y);
						v2332 = bitcast<f32>(signature_[3u].x);
						v2333 = bitcast<f32>(signature_[3u].y);
						v2334 = bitcast<f32>(signature_[3u].z);
						v2335 = bitcast<f32>(signature_[3u].w);
						v2336 = bitcast<f32>(signature_[4u].x);
						v2337 = bitcast<f32>(signature_[4u].y);
					}
					let v2338 = bitcast<f32>(signature_[5u].y);
					let v2339 = bitcast<f32>(signature_[5u].z);
					let v2340 = bitcast<f32>(signature_[5u].w);
					let v2341 = (bitcast<f32>(signature_[4u].z) - (v2278 * v2338));
					let v2342 = (bitcast<f32>(signature_[4u].w) - (v2278 * v2339));
					let v2343 = (bitcast<f32>(signature_[5u].x) - (v2278 * v2340));
					let v2344 = (v2275 - v2341);
					let v2345 = (v2276 - v2342);
					let v2346 = (v2277 - v2343);
					let v2347 = (((v2331 * v2344) + (v2330 * v2345)) + (v2329 * v2346));
					let v2348 = (((v2332 * v2344) + (v2333 * v2345)) + (v2334 * v2346));
					let v2349 = (((v2335 * v2344) + (v2336 * v2345)) + (v2337 * v2346));
					let v2350 = max((bitcast<f32>(signature_[6u].w) - v2279), 0f);
					let v2351 = max((bitcast<f32>(signature_[7u].x) - v2279), 0f);
					let v2352 = max((bitcast<f32>(signature_[7u].y) - v2279), 0f);
					let v2353 = min(max(v2347, (-v2350)), v2350);
					let v2354 = min(max(v2348, (-v2351)), v2351);
					let v2355 = min(max(v2349, (-v2352)), v2352);
					let v2356 = (v2353 == v2347);
					let v2357 = (v2354 == v2348);
					let v2358 = (v2355 == v2349);
					var v2359 = v2277;
					var v2360 = v2276;
					var v2361 = v2275;
					var v2362 = v2262;
					var v2363 = v2261;
					var v2364 = v2260;
					if (!((v2356 & v2357) & v2358)) {
						let v2365 = ((v2335 * v2355) + ((v2331 * v2353) + (v2332 * v2354)));
						let v2366 = ((v2336 * v2355) + ((v2330 * v2353) + (v2333 * v2354)));
						let v2367 = ((v2337 * v2355) + ((v2329 * v2353) + (v2334 * v2354)));
						let v2368 = (v2338 + ((v2287 * v2367) - (v2288 * v2366)));
						let v2369 = (v2339 + ((v2288 * v2365) - (v2286 * v2367)));
						let v2370 = (v2340 + ((v2286 * v2366) - (v2287 * v2365)));
						let v2371 = (v2260 - v2368);
						let v2372 = (v2261 - v2369);
						let v2373 = (v2262 - v2370);
						let v2374 = (select((-0f), 1f, v2356) * ((v2329 * v2373) + ((v2331 * v2371) + (v2330 * v2372))));
						let v2375 = (select((-0f), 1f, v2357) * ((v2334 * v2373) + ((v2332 * v2371) + (v2333 * v2372))));
						let v2376 = (select((-0f), 1f, v2358) * ((v2337 * v2373) + ((v2335 * v2371) + (v2336 * v2372))));
						v2359 = (v2343 + v2367);
						v2360 = (v2342 + v2366);
						v2361 = (v2341 + v2365);
						v2362 = (v2370 + ((v2337 * v2376) + ((v2329 * v2374) + (v2334 * v2375))));
						v2363 = (v2369 + ((v2336 * v2376) + ((v2330 * v2374) + (v2333 * v2375))));
						v2364 = (v2368 + ((v2335 * v2376) + ((v2331 * v2374) + (v2332 * v2375))));
					}
					v2280 = v2359;
					v2281 = v2360;
					v2282 = v2361;
					v2283 = v2362;
					v2284 = v2363;
					v2285 = v2364;
				}
				var v2377 = true;
				if v264 {
					let v2378 = (v2282 - v44);
					let v2379 = (v2281 - v45);
					let v2380 = (v2280 - v46);
					let v2381 = v263 * 2u + v33;
					let v2382 = nearby_[v2381];
					let v2383 = (bitcast<f32>(v2382.y) - sqrt((((v2378 * v2378) + (v2379 * v2379)) + (v2380 * v2380))));
					var v2384 = true;
					if (!(v2383 > (v36 * select(3.2f, 2.5f, (signature_[8u].z == 0u))))) {
						let v2385 = signature_[23u].z;
						let v2386 = u32(atomicAdd(&state_[v32 * 4u + 5u], u32(1u)));
						let v2387 = v2385 * 4u + v2386;
						near_colliders_[v2387] = v33;
						v2384 = false;
					}
					var v2388 = false;
					if v2384 {
						nearby_[v2381].y = bitcast<u32>(v2383);
						v2388 = true;
					}
					v2377 = v2388;
				}
				var v2389 = v2260;
				var v2390 = v2261;
				var v2391 = v2262;
				if v2377 {
					let v2392 = signature_[22u].z;
					let v2393 = v2392 + v33;
					point_[v2393].x = bitcast<u32>(v2282);
					point_[v2393].y = bitcast<u32>(v2281);
					point_[v2393].z = bitcast<u32>(v2280);
					v2389 = v2285;
					v2390 = v2284;
					v2391 = v2283;
				}
				v2256 = min(max(v2391, (-1e+15f)), 1e+15f);
				v2257 = min(max(v2390, (-1e+15f)), 1e+15f);
				v2258 = min(max(v2389, (-1e+15f)), 1e+15f);
			}
			let v2394 = signature_[24u].z;
			let v2395 = v2394 + v33;
			motion_next_[v2395] = vec4u(bitcast<u32>(v2258), bitcast<u32>(v2257), bitcast<u32>(v2256), v51.w);
		}
	}
}
